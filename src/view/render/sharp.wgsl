// Enlarges the canvas by any factor. Each of its pixels is a flat square, blended with the next over one pixel of the
// window, so that they all look the same size and none is blurred.

#import bevy_sprite::mesh2d_vertex_output::VertexOutput

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var canvas: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(1) var canvas_sampler: sampler;

@fragment
fn fragment(in: VertexOutput) -> @location(0) vec4<f32> {
    let size = vec2<f32>(textureDimensions(canvas));
    let place = in.uv * size;
    let seam = round(place);
    let sharpened = seam + clamp((place - seam) / fwidth(place), vec2(-0.5), vec2(0.5));
    return vec4(textureSampleLevel(canvas, canvas_sampler, sharpened / size, 0.0).rgb, 1.0);
}
