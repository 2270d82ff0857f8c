#version 450

layout(local_size_x = 64, local_size_x_id = 0) in;
layout(constant_id = 1) const uint COUNT = 4;

layout(set = 0, binding = 0) readonly buffer Source {
    float weights[COUNT * 2];
    layout(offset = 64) float values[];
};
layout(set = 0, binding = 1) writeonly buffer Sums {
    float sums[];
};

shared float partial[gl_WorkGroupSize.x];

void main() {
    uint lane = gl_LocalInvocationID.x;
    partial[lane] = values[gl_GlobalInvocationID.x] * weights[lane % COUNT];
    for (uint stride = gl_WorkGroupSize.x / 2; stride > 0; stride /= 2) {
        barrier();
        if (lane < stride) {
            partial[lane] += partial[lane + stride];
        }
    }
    if (lane == 0) {
        sums[gl_WorkGroupID.x] = partial[0];
    }
}
