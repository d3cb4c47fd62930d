#pragma once

#include "program.hpp"
#include "robot.hpp"

namespace plasmid::walking {

/// Runs a program unit by unit, and judges its best moment. A move that breaks a rule is not made, and ends its
/// command.
class Walk {
public:
    enum Stage : Index { shift, swing, land, shift_again, swing_again, close, done };

    struct Moment {
        Joints joints;
        Side stance;
        double stance_x;  ///< Of the standing foot, from where the robot began.
        Pose pose;
    };

    explicit Walk(const Robot& robot)
        : robot_(robot), now_{robot.start, left, 0, robot.pose(robot.start, left)}, step_(robot.foot_length / 4) {
        judge();
    }

    /// Calls moved(code) after each unit that is made.
    template <class Moved>
    void run(Integers genes, const Moved& moved) {
        Index last_code = Command::codes;
        for (std::size_t gene = 0; gene < genes.size() && stage_ != done; gene += 2) {
            const Command command{genes[gene], genes[gene + 1]};
            for (Index unit = 0; unit < command.count && stage_ != done && move(command); ++unit) {
                ++units_;
                if (std::exchange(last_code, command.code) != command.code) ++commands_;
                judge();
                moved(command.code);
            }
        }
    }

    /// The same, and returns what was executed up to the best moment.
    Program record(Integers genes, Index most_repeats) {
        Program commands;
        run(genes, [&](Index code) {
            if (commands.empty() || commands.back().code != code || commands.back().count == most_repeats)
                commands.push_back({code, 0});
            ++commands.back().count;
        });
        for (Index surplus = units_ - useful_units_; surplus > 0; --surplus) {
            if (--commands.back().count == 0) commands.pop_back();
        }
        return commands;
    }

    const Moment& now() const { return now_; }
    Index stages() const { return stage_; }
    double value() const { return value_; }
    /// The units up to the best moment.
    Index useful_units() const { return useful_units_; }
    double distance() const { return stage_ == done ? now_.stance_x : 0; }

    /// Whether the foot that does not stand is on the floor too: level, and within a millimetre.
    static bool has_landed(const Moment& moment) {
        const Pose::Leg& leg = moment.pose.legs[other(moment.stance)];
        return leg.foot.sin == 0 && leg.sole.z <= 1e-3;
    }

private:
    static constexpr double lift = 3e-3;

    const Pose::Leg& free_leg() const { return now_.pose.legs[other(now_.stance)]; }
    double clearance(const Pose::Leg& leg) const {
        return leg.sole.z - std::abs(leg.foot.sin) * robot_.foot_length / 2;
    }

    /// How far the centre of mass is from being safely over a foot.
    double off(const Pose& pose, Side side) const {
        return std::max(0.0,
                        std::abs(pose.mass_x - pose.legs[side].sole.x) - (robot_.foot_length / 2 - robot_.margin)) +
               std::max(0.0, std::abs(pose.mass_y - robot_.side_y(side)) - (robot_.foot_width / 2 - robot_.margin));
    }

    /// The polygon of two feet is that of one foot, swept to the other.
    bool between_feet(double mass_y) const {
        const double y = robot_.side_y(now_.stance);
        const double reach = (robot_.foot_width / 2 - robot_.margin) / robot_.hip_spacing;
        const double across = (y - mass_y) / (2 * y);
        const double first = std::max(across - reach, 0.0);
        const double last = std::min(across + reach, 1.0);
        const auto [back, front] = std::minmax({first * free_leg().sole.x, last * free_leg().sole.x});
        return first <= last &&
               std::max(back - now_.pose.mass_x, now_.pose.mass_x - front) <= robot_.foot_length / 2 - robot_.margin;
    }

    bool move(Command command) {
        Joints joints = now_.joints;
        joints[command.joint()] += command.direction();
        if (!robot_.in_range(command.joint(), joints[command.joint()])) return false;
        if (command.joint() == weight_joint) return slide_weight(joints);
        // With both feet under load, a leg joint would drag one of them.
        if (off(now_.pose, now_.stance) > 0) return false;
        const Pose pose = robot_.pose(joints, now_.stance);
        const Pose::Leg& leg = pose.legs[other(now_.stance)];
        const double lowest = std::min({pose.hip.z, leg.knee.z, pose.legs[now_.stance].knee.z}) - robot_.ankle_height;
        if (off(pose, now_.stance) > 0 || clearance(leg) < -1e-12 || lowest < 0 || leg.foot.cos <= 0 ||
            pose.body.cos < 0.8)
            return false;
        now_.joints = joints;
        now_.pose = pose;
        has_stepped_ = true;
        return true;
    }

    bool slide_weight(const Joints& joints) {
        const double before = std::exchange(now_.pose.mass_y, robot_.sideways(joints[weight_joint]));
        if (off(now_.pose, now_.stance) > 0 && !(has_landed(now_) && between_feet(now_.pose.mass_y))) {
            now_.pose.mass_y = before;
            return false;
        }
        now_.joints = joints;
        return true;
    }

    /// In metres: what the present stage still lacks.
    double shortfall() const {
        const Pose::Leg& leg = free_leg();
        const auto lacking = [](double value, double wanted) { return std::max(0.0, wanted - value); };
        const auto landing = [&] {
            return lacking(leg.sole.x, step_) +
                   (has_landed(now_) ? 0 : std::abs(leg.sole.z) + std::abs(leg.foot.sin) * robot_.foot_length);
        };
        switch (stage_) {
            case shift: return std::min(off(now_.pose, left), off(now_.pose, right));
            case swing: return lacking(leg.sole.x, step_) + lacking(clearance(leg), lift) + off(now_.pose, now_.stance);
            case land: return landing();
            case shift_again: return landing() + off(now_.pose, other(now_.stance));
            case swing_again:
                return lacking(leg.sole.x, -now_.stance_x / 2) + lacking(clearance(leg), lift) +
                       off(now_.pose, now_.stance);
            default: break;
        }
        int degrees = 0;
        for (Index joint = 0; joint < weight_joint; ++joint)
            degrees += std::abs(now_.joints[joint] - robot_.start[joint]);
        // The weight can come back only once the foot is down, so it counts for little.
        return degrees * 3e-3 + std::abs(now_.joints[weight_joint]) * 1e-4;
    }

    void change_stance() {
        now_.stance_x += free_leg().sole.x;
        now_.stance = other(now_.stance);
        now_.pose = robot_.pose(now_.joints, now_.stance);
    }

    void judge() {
        if (!has_stepped_ && off(now_.pose, other(now_.stance)) == 0) change_stance();
        double lacks = shortfall();
        while (stage_ != done && lacks == 0) {
            if (stage_ == shift_again) change_stance();
            stage_ = static_cast<Stage>(stage_ + 1);
            lacks = shortfall();
        }
        const double merit = stage_ == done ? 10 * distance() : 0.9 / (1 + 20 * lacks);
        const double value = static_cast<double>(stage_) + merit / (1 + 0.001 * commands_ + 0.0001 * units_);
        if (value <= value_) return;
        value_ = value;
        useful_units_ = units_;
    }

    const Robot& robot_;
    Moment now_;
    double step_;  ///< The least that counts as one.
    Stage stage_ = shift;
    bool has_stepped_ = false;  ///< Until then, either foot may become the one that stands.
    Index units_ = 0, commands_ = 0, useful_units_ = 0;
    double value_ = 0;
};

}  // namespace plasmid::walking
