#version 450

layout(set = 0, binding = 1) uniform sampler2D image;
layout(push_constant) uniform Blur {
    vec2 step;
    int radius;
} blur;

layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;

float weight(int distance) {
    return exp(-0.125 * float(distance * distance));
}

void main() {
    vec4 sum = vec4(0.0);
    for (int i = -blur.radius; i <= blur.radius; i++) {
        sum += weight(i) * texture(image, uv + float(i) * blur.step);
    }
    if (sum.a < 0.01) {
        discard;
    }
    color = sum / sum.a;
}
