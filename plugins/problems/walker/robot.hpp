#pragma once

#include <array>
#include <plasmid/plasmid.hpp>

#include "common/turn.hpp"

namespace plasmid::walking {

/// The left hip, knee and ankle, and the right ones, in degrees; then the balance weight, in steps to the left.
using Joints = std::array<int, 7>;
inline constexpr Index weight_joint = 6;

enum Side : Index { left, right };
inline Side other(Side side) { return side == left ? right : left; }

/// Seen from the side: x is forward, and z up.
struct Spot {
    double x = 0, z = 0;

    /// Moved by so much along and above an axis that is pitched up by `turn`.
    Spot moved(Turn turn, double along, double above) const {
        return {x + along * turn.cos - above * turn.sin, z + along * turn.sin + above * turn.cos};
    }
};

/// Where everything is while one foot stands flat, with the middle of its sole at x = 0.
struct Pose {
    struct Leg {
        Spot knee, ankle, sole;
        Turn thigh, shank, foot;
    };

    std::array<Leg, 2> legs;
    Spot hip;
    Turn body;
    double mass_x, mass_y;  ///< The centre of mass; y is to the left.
};

/// In metres, kilograms and degrees. Every leg joint pitches; a positive angle swings what is below it forward.
struct Robot {
    static constexpr const char* id = "plasmid.walker.robot/1";

    struct Range {
        int min, max;

        void parameters(auto& declare) {
            declare(min, "min", "In degrees").between(-170, 170);
            declare(max, "max", "In degrees").between(-170, 170);
        }
    };

    double thigh = 0.2, shank = 0.2, ankle_height = 0.03, hip_spacing = 0.1, foot_length = 0.16, foot_width = 0.08;
    double body_height = 0.05, weight_height = 0.1, weight_travel = 0.15, weight_step = 0.01;
    double body_mass = 0.8, thigh_mass = 0.15, shank_mass = 0.15, foot_mass = 0.2, weight_mass = 1.2;
    double margin = 0.015;
    std::array<Range, 3> ranges{{{-45, 120}, {-160, 0}, {-45, 90}}};
    std::optional<int> crouch;

    Joints start{};

    void parameters(auto& declare) {
        const auto length = [&](double& member, const char* name, const char* help) {
            declare(member, name, help).between(0.001, 5);
        };
        const auto mass = [&](double& member, const char* name, const char* help) {
            declare(member, name, help).between(0.001, 1000);
        };
        length(thigh, "thigh", "From hip to knee, in metres like all lengths");
        length(shank, "shank", "From knee to ankle");
        length(ankle_height, "ankle_height", "Above the middle of the sole");
        length(hip_spacing, "hip_spacing", "From the middle of one leg to that of the other");
        length(foot_length, "foot_length", "From heel to toe");
        length(foot_width, "foot_width", "Of each foot");
        length(body_height, "body_height", "Of the body's centre of mass above the hips");
        length(weight_height, "weight_height", "Of the balance weight above the hips");
        length(weight_travel, "weight_travel", "How far the weight slides to either side");
        length(weight_step, "weight_step", "One unit of its move. That of a leg joint is one degree");
        mass(body_mass, "body_mass", "In kilograms, like all masses");
        mass(thigh_mass, "thigh_mass", "Of each, at its middle");
        mass(shank_mass, "shank_mass", "Of each, at its middle");
        mass(foot_mass, "foot_mass", "Of each, halfway from sole to ankle");
        mass(weight_mass, "weight_mass", "Of the balance weight");
        declare(margin, "margin", "How far inside the support polygon the centre of mass must stay").between(0, 1);
        declare(ranges[0], "hip", "The limits of each hip; 0 is straight down");
        declare(ranges[1], "knee", "The limits of each knee; 0 is straight");
        declare(ranges[2], "ankle", "The limits of each ankle; 0 is square");
        declare(crouch, "crouch",
                "The forward lean of the shanks at the start. Left out: 40 degrees, or more if the knees would not be "
                "ahead of the toes")
            .between(0, 80);
    }

    /// Finds the starting posture, and refuses a robot that could not stand on one foot.
    void prepare() {
        for (int degrees = -most_degrees; degrees <= most_degrees; ++degrees)
            turns_.push_back(Turn::by_degrees(degrees));
        mass_ = body_mass + weight_mass + 2 * (thigh_mass + shank_mass + foot_mass);
        weight_steps_ = static_cast<int>(weight_travel / weight_step + 1e-9);
        int lean = crouch.value_or(40);
        while (!crouch && lean < 70 && shank * turn(lean).sin < 0.75 * foot_length) ++lean;
        int hip = 0;
        while (hip < 90 && thigh * (turn(hip).sin + turn(hip + 1).sin) / 2 < shank * turn(lean).sin) ++hip;
        start = {hip, -hip - lean, lean, hip, -hip - lean, lean, 0};
        constexpr std::array names{"hip", "knee", "ankle"};
        for (Index joint = 0; joint < 3; ++joint) {
            if (!in_range(joint, start[joint]))
                throw BadInput(text("the ", names[joint], " starts at ", start[joint],
                                    " degrees, outside its limits. Widen them, or change `crouch`."));
        }
        if (exceeds(foot_width, hip_spacing))
            throw BadInput("the feet would overlap: foot_width must be at most hip_spacing.");
        if (2 * margin >= std::min(foot_width, foot_length))
            throw BadInput("margin must be less than half of a foot's width and length.");
        if (std::abs(pose(start, left).mass_x) > foot_length / 2 - margin)
            throw BadInput("the robot would fall over at the start. Give it longer feet, or less crouch.");
        bool stands = false;
        for (int steps = 0; steps <= weight_steps_; ++steps)
            stands = stands || std::abs(sideways(steps) - side_y(left)) <= foot_width / 2 - margin;
        if (!stands)
            throw BadInput(
                "the weight cannot bring the centre of mass over one foot. Give it more mass or travel, or a smaller "
                "step.");
    }

    bool in_range(Index joint, int value) const {
        return joint == weight_joint ? std::abs(value) <= weight_steps_
                                     : value >= ranges[joint % 3].min && value <= ranges[joint % 3].max;
    }

    double side_y(Side side) const { return side == left ? hip_spacing / 2 : -hip_spacing / 2; }

    /// The y of the centre of mass.
    double sideways(int weight_steps) const { return weight_steps * weight_step * weight_mass / mass_; }

    /// From the standing foot up to the hips, and down the other leg.
    Pose pose(const Joints& joints, Side stance) const {
        const int* own = &joints[std::size_t{3} * stance];
        const int* free = &joints[std::size_t{3} * other(stance)];
        const int pitch = -(own[0] + own[1] + own[2]);
        Pose now;
        Pose::Leg& standing = now.legs[stance];
        standing = {{}, {0, ankle_height}, {}, turn(pitch + own[0]), turn(-own[2]), {}};
        standing.knee = standing.ankle.moved(standing.shank, 0, shank);
        now.hip = standing.knee.moved(standing.thigh, 0, thigh);
        now.body = turn(pitch);
        Pose::Leg& swinging = now.legs[other(stance)];
        swinging.thigh = turn(pitch + free[0]);
        swinging.shank = turn(pitch + free[0] + free[1]);
        swinging.foot = turn(pitch + free[0] + free[1] + free[2]);
        swinging.knee = now.hip.moved(swinging.thigh, 0, -thigh);
        swinging.ankle = swinging.knee.moved(swinging.shank, 0, -shank);
        swinging.sole = swinging.ankle.moved(swinging.foot, 0, -ankle_height);
        double moment = body_mass * now.hip.moved(now.body, 0, body_height).x +
                        weight_mass * now.hip.moved(now.body, 0, weight_height).x;
        for (const Pose::Leg& leg : now.legs)
            moment += (thigh_mass * (now.hip.x + leg.knee.x) + shank_mass * (leg.knee.x + leg.ankle.x) +
                       foot_mass * (leg.ankle.x + leg.sole.x)) /
                      2;
        now.mass_x = moment / mass_;
        now.mass_y = sideways(joints[weight_joint]);
        return now;
    }

private:
    static constexpr int most_degrees = 6 * 170;

    Turn turn(int degrees) const { return turns_.begin()[degrees + most_degrees]; }

    std::vector<Turn> turns_;
    double mass_ = 0;
    int weight_steps_ = 0;
};

}  // namespace plasmid::walking
