// Builds the default robot from the documented sizes, and lets a physics engine run an evolved program on it.
#include <BulletDynamics/Featherstone/btMultiBody.h>
#include <BulletDynamics/Featherstone/btMultiBodyConstraintSolver.h>
#include <BulletDynamics/Featherstone/btMultiBodyDynamicsWorld.h>
#include <BulletDynamics/Featherstone/btMultiBodyJointMotor.h>
#include <BulletDynamics/Featherstone/btMultiBodyLinkCollider.h>
#include <btBulletDynamicsCommon.h>

#include <deque>
#include <nlohmann/json.hpp>
#include <sstream>

#include "support/bench.hpp"

using namespace test;

namespace {

class Simulation {
public:
    Simulation() {
        world_.setGravity({0, 0, -9.81F});
        world_.getSolverInfo().m_numIterations = 50;
        floor_.setCollisionShape(&plane_);
        floor_.setFriction(1);
        world_.addCollisionObject(&floor_, floor_group, robot_group);

        const btQuaternion level = btQuaternion::getIdentity();
        const btVector3 forward_swing{0, -1, 0};
        for (const int hip : {0, 3}) {
            robot_.setupRevolute(hip, 0.15F, inertia(limb_, 0.15F), -1, level, forward_swing,
                                 {0, hip == 0 ? 0.05F : -0.05F, -0.05F}, {0, 0, -0.1F});
            robot_.setupRevolute(hip + 1, 0.15F, inertia(limb_, 0.15F), hip, level, forward_swing, {0, 0, -0.1F},
                                 {0, 0, -0.1F});
            robot_.setupRevolute(hip + 2, 0.2F, inertia(foot_, 0.2F), hip + 1, level, forward_swing, {0, 0, -0.1F},
                                 {0, 0, -0.015F});
        }
        robot_.setupPrismatic(6, 1.2F, inertia(block_, 1.2F), -1, level, {0, 1, 0}, {0, 0, 0.05F}, {0, 0, 0}, true);
        robot_.finalizeMultiDof();
        robot_.setBasePos({0, 0, 0.03F + 0.4F * btCos(btRadians(40)) + 0.05F});
        world_.addMultiBody(&robot_);
        for (int link = -1; link < 7; ++link) {
            btMultiBodyLinkCollider& collider = colliders_.emplace_back(&robot_, link);
            collider.setCollisionShape(link == -1 || link == 6 ? &block_ : link % 3 == 2 ? &foot_ : &limb_);
            collider.setFriction(1);
            link == -1 ? robot_.setBaseCollider(&collider) : void(robot_.getLink(link).m_collider = &collider);
            if (link == -1) continue;
            robot_.setJointPos(link, target(link, 0));
            world_.addMultiBodyConstraint(&motors_.emplace_back(&robot_, link, 0, 0.2F));
        }
        btAlignedObjectArray<btQuaternion> turns;
        btAlignedObjectArray<btVector3> places;
        robot_.forwardKinematics(turns, places);
        robot_.updateCollisionObjectWorldTransforms(turns, places);
        for (btMultiBodyLinkCollider& collider : colliders_)
            world_.addCollisionObject(&collider, robot_group, floor_group);
        command(0, 0);
    }

    /// Eases through the units at 0.15 s each, and pauses.
    void command(int joint, int units) {
        const int ticks = 36 * std::abs(units);
        for (int tick = 1; tick <= ticks + 72; ++tick) {
            const float done =
                tick >= ticks ? 1 : (1 - btCos(SIMD_PI * static_cast<float>(tick) / static_cast<float>(ticks))) / 2;
            for (int link = 0; link < 7; ++link) {
                motors_.begin()[link].setPositionTarget(
                    target(link, link == joint ? done * static_cast<float>(units) : 0), 0.5F);
                motors_.begin()[link].setVelocityTarget(0, 1);
            }
            world_.stepSimulation(1.0F / 240, 0);
            lowest = std::min(lowest, robot_.getBasePos().z());
            most_roll = std::max(most_roll, std::abs(robot_.getBaseWorldTransform().getBasis()[2][1]));
        }
        units_.begin()[joint] += units;
    }

    double x() const { return robot_.getBasePos().x(); }

    float lowest = 1;
    float most_roll = 0;  ///< Its sine.

private:
    static constexpr int floor_group = 1;
    static constexpr int robot_group = 2;

    static btVector3 inertia(const btBoxShape& shape, float mass) {
        btVector3 moments;
        shape.calculateLocalInertia(mass, moments);
        return moments;
    }

    float target(int link, float more) const {
        const float units = static_cast<float>(units_.begin()[link]) + more;
        return link == 6 ? units / 100 : btRadians(units);
    }

    /// With a margin small enough for a foot.
    struct Box : btBoxShape {
        explicit Box(const btVector3& half) : btBoxShape(half) { setMargin(0.001F); }
    };

    std::array<int, 7> units_{40, -80, 40, 40, -80, 40, 0};
    Box limb_{{0.012F, 0.012F, 0.1F}}, foot_{{0.08F, 0.04F, 0.015F}}, block_{{0.04F, 0.04F, 0.03F}};
    btStaticPlaneShape plane_{{0, 0, 1}, 0};
    btCollisionObject floor_;
    btMultiBody robot_{7, 0.8F, inertia(block_, 0.8F), false, false};
    std::deque<btMultiBodyLinkCollider> colliders_;
    std::deque<btMultiBodyJointMotor> motors_;
    btDefaultCollisionConfiguration configuration_;
    btCollisionDispatcher dispatcher_{&configuration_};
    btDbvtBroadphase broadphase_;
    btMultiBodyConstraintSolver solver_;
    btMultiBodyDynamicsWorld world_{&dispatcher_, &broadphase_, &solver_, &configuration_};
};

}  // namespace

TEST_CASE("an evolved walk holds up under gravity and friction", "[walker]") {
    const int seed = GENERATE(1, 2);
    const auto run = search(text("problem: walker\nstop: {evaluations: 1e5}\nseed: ", seed));
    const nlohmann::json details = nlohmann::json::parse(run->gate().problem().details(run->gate().best()[0]));
    REQUIRE(details["stages"] == 6);
    const auto simulation = std::make_unique<Simulation>();
    const double start = simulation->x();
    for (int cycle = 0; cycle < 5; ++cycle) {
        std::istringstream words(details["program"].get<std::string>());
        char joint = 0;
        char sign = 0;
        for (int count = 0; words >> joint >> sign >> count; words.ignore())
            simulation->command(joint - '0', sign == '+' ? count : -count);
    }
    CAPTURE(details);
    CHECK(simulation->lowest > 0.25);
    CHECK(simulation->most_roll < 0.05);
    CHECK(simulation->x() - start == Approx(5 * details["distance"].get<double>()).epsilon(0.05));
}
