// One step of particles that fall, and bounce on the ground at y = 0.

struct Particle {
    position: vec3f,
    velocity: vec3f,
    bounces: u32,
}

struct World {
    gravity: vec3f,
    seconds: f32,
}

@group(0) @binding(0) var<uniform> world: World;
@group(0) @binding(1) var<storage, read_write> particles: array<Particle>;

@compute @workgroup_size(64)
fn main(@builtin(global_invocation_id) id: vec3u) {
    if id.x >= arrayLength(&particles) {
        return;
    }
    var p = particles[id.x];
    p.velocity += world.gravity * world.seconds;
    p.position += p.velocity * world.seconds;
    if p.position.y < 0 {
        p.position.y = -p.position.y;
        p.velocity.y = -p.velocity.y;
        p.bounces++;
    }
    particles[id.x] = p;
}
