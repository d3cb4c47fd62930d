#pragma once

#include <plasmid/picture.hpp>

#include "walk.hpp"

namespace plasmid::walking {

/// A program's useful part, as it was executed.
class Film {
public:
    Film(const Robot& robot, Integers genes) : robot_(robot), walk_(robot), moments_{walk_.now()} {
        walk_.run(genes, [&](Index /*code*/) { moments_.push_back(walk_.now()); });
        moments_.resize(walk_.useful_units() + 1);
    }

    std::string csv() const {
        std::string rows =
            "time,left_hip,left_knee,left_ankle,right_hip,right_knee,right_ankle,weight,support,mass_x,mass_y\n";
        for (std::size_t time = 0; time < moments_.size(); ++time) {
            const Walk::Moment& now = moments_[time];
            rows += text(time, ',');
            for (Index joint = 0; joint < weight_joint; ++joint) rows += text(now.joints[joint], ',');
            rows += text(static_cast<float>(now.joints[weight_joint] * robot_.weight_step), ',',
                         Walk::has_landed(now) ? "both"
                         : now.stance == left  ? "left"
                                               : "right",
                         ',', static_cast<float>(now.stance_x + now.pose.mass_x), ',',
                         static_cast<float>(now.pose.mass_y), '\n');
        }
        return rows;
    }

    /// Three cycles, if it can loop.
    std::string picture() const {
        const int cycles = walk_.stages() == Walk::done ? 3 : 1;
        const std::size_t stride = moments_.size() / 150 + 1;
        picture::View view("The walk: the red dot is the centre of mass, over the green support polygon", false, 30);
        const double half = std::max(robot_.weight_travel, robot_.hip_spacing) * 1.4;
        const double end = cycles * walk_.distance() + robot_.foot_length;
        view.area(
            std::array<Point, 4>{
                {{-robot_.foot_length, -half}, {end, -half}, {end, half}, {-robot_.foot_length, half}}},
            {picture::Style::faint});
        Index step = 0;
        for (int cycle = 0; cycle < cycles; ++cycle) {
            for (std::size_t time = (moments_.size() - 1) % stride; time < moments_.size(); time += stride)
                draw(view, moments_[time], cycle * walk_.distance() + moments_[time].stance_x, step++);
        }
        return picture::of(view);
    }

private:
    using Point = picture::Point;

    void draw(picture::View& view, const Walk::Moment& now, double x, Index step) const {
        const Pose& pose = now.pose;
        const auto style = [&](int color) { return picture::Style{color, "", step, step}; };
        // A box on the middle of its underside.
        const auto part = [&](Spot base, double y, Turn turn, Point size, int color) {
            const Spot corner = base.moved(turn, -size[0] / 2, 0);
            const auto point = [&](Spot spot, double aside) {
                return Point{x + spot.x, y + aside * size[1] / 2, spot.z};
            };
            view.solid({point(corner, -1), point(corner.moved(turn, size[0], 0), -1), point(corner, 1),
                        point(corner.moved(turn, 0, size[2]), -1)},
                       style(color));
        };
        const double thick = robot_.foot_width * 0.4;
        for (const Side side : {left, right}) {
            const Pose::Leg& leg = pose.legs[side];
            const int color = side == left ? 0 : 1;
            part(leg.sole, robot_.side_y(side), leg.foot,
                 {robot_.foot_length, robot_.foot_width, robot_.ankle_height * 0.6}, color);
            part(leg.ankle.moved(leg.shank, 0, -thick / 2), robot_.side_y(side), leg.shank,
                 {thick, thick, robot_.shank + thick}, color);
            part(leg.knee, robot_.side_y(side), leg.thigh, {thick * 1.2, thick * 1.2, robot_.thigh}, color);
        }
        part(pose.hip.moved(pose.body, 0, -thick / 2), 0, pose.body,
             {2.5 * thick, robot_.hip_spacing + 2 * thick, robot_.weight_height - thick / 4}, 9);
        part(pose.hip.moved(pose.body, 0, robot_.weight_height - thick / 4), 0, pose.body,
             {thick / 2, 2 * robot_.weight_travel, thick / 2}, 9);
        part(pose.hip.moved(pose.body, 0, robot_.weight_height - thick * 0.7),
             now.joints[weight_joint] * robot_.weight_step, pose.body, {1.5 * thick, 1.5 * thick, 1.5 * thick}, 5);
        view.area(support(now, x), style(2));
        const Point mass{x + pose.mass_x, pose.mass_y, 0};
        view.line(std::array{mass, Point{mass[0], mass[1], pose.hip.z}}, style(3));
        view.dots({&mass, 1}, style(3));
    }

    /// Around the standing foot, and the other if it has landed.
    std::vector<Point> support(const Walk::Moment& now, double x) const {
        const auto corner = [&](Side side, double along, double aside) {
            return Point{x + now.pose.legs[side].sole.x + along * robot_.foot_length / 2,
                         robot_.side_y(side) + aside * robot_.foot_width / 2};
        };
        const Side a = Walk::has_landed(now) ? left : now.stance;
        const Side b = Walk::has_landed(now) ? right : now.stance;
        const bool left_leads = now.pose.legs[a].sole.x >= now.pose.legs[b].sole.x;
        return {corner(a, -1, 1), corner(a, 1, 1),   left_leads ? corner(a, 1, -1) : corner(b, 1, 1),
                corner(b, 1, -1), corner(b, -1, -1), left_leads ? corner(b, -1, 1) : corner(a, -1, -1)};
    }

    const Robot& robot_;
    Walk walk_;
    std::vector<Walk::Moment> moments_;  ///< From the start.
};

}  // namespace plasmid::walking
