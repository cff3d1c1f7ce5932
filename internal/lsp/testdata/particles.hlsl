#define SQUARE(x) ((x) * (x))

namespace physics {
static const float gravity = -9.81;
enum class Phase { Falling, Resting };
}

struct Particle {
    float3 position;
    float mass;
    float3 velocity;

    float energy() { return 0.5 * mass * SQUARE(length(velocity)); }
};

cbuffer Frame : register(b0) {
    float step;
    uint count;
};
RWStructuredBuffer<Particle> particles : register(u1);
Texture2D<float> ground : register(t2);

template <typename T> T twice(T value) { return value + value; }

[shader("compute")]
[numthreads(64, 1, 1)]
void simulate(uint3 id : SV_DispatchThreadID) {
    if (id.x >= count) return;
    Particle p = particles[id.x];
    physics::Phase phase = physics::Phase::Falling;
    if (p.energy() < 0.01 && p.position.y <= ground.Load(int3(p.position.xz, 0))) {
        phase = physics::Phase::Resting;
    }
    if (phase == physics::Phase::Falling) {
        p.velocity.y += physics::gravity * twice(step);
        p.position += p.velocity * step;
    }
    particles[id.x] = p;
}
