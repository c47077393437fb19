/** How many pages one draw call reads. They take the first texture units, and the two tables take the next. */
export const PAGE_UNITS = 8;
export const QUADS_UNIT = PAGE_UNITS;
export const STYLES_UNIT = PAGE_UNITS + 1;
/** The texels in a row of a table. */
export const TABLE_WIDTH = 1024;
/** Added to the pixel in a crowd's word. It keeps both halves positive, and the word's bits those of a normal float. */
export const CROWD_OFFSET = 8192;

const units = Array.from({ length: PAGE_UNITS }, (_, unit) => unit);

// Vertex pulling: a vertex looks up its quad by its own index. Instancing is twenty times slower with no GPU.
const VERTEX = `#version 300 es
uniform highp sampler2D quads, styles;
uniform vec2 canvasSize;
uniform vec4 crowd; // Its first texel or -1 for none, its style, and half its sprites' size.
out vec2 local;
flat out vec4 source, paint;

vec4 entry(highp sampler2D table, int index) {
  return texelFetch(table, ivec2(index & ${TABLE_WIDTH - 1}, index >> ${Math.log2(TABLE_WIDTH)}), 0);
}

vec4 quadAt(int index) {
  if (crowd.x < 0.0) return entry(quads, index);
  int word = floatBitsToInt(entry(quads, int(crowd.x) + (index >> 2))[index & 3]);
  return vec4(vec2(ivec2(word & 65535, word >> 16) - ${CROWD_OFFSET}) + crowd.zw, 0.0, crowd.y);
}

void main() {
  vec4 quad = quadAt(gl_VertexID >> 2);
  source = entry(styles, int(quad.w) * 2);
  paint = entry(styles, int(quad.w) * 2 + 1);
  vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1 & 1) * 2.0 - 1.0;
  vec2 along = vec2(1.0, 0.0);
  local = corner * abs(paint.xy);
  if (quad.z != 0.0) {
    along = vec2(cos(quad.z), sin(quad.z));
    local += corner * 0.5;
  }
  vec2 pixel = quad.xy + along * local.x + vec2(-along.y, along.x) * local.y;
  gl_Position = vec4((pixel / canvasSize * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}`;

// Sampling stops half a texel inside the region, so no neighbour bleeds in. A turned quad is half a pixel larger
// all round, and fades out there, which is its antialiasing.
const FRAGMENT = `#version 300 es
precision highp float;
uniform sampler2D pages[${PAGE_UNITS}];
in vec2 local;
flat in vec4 source, paint;
out vec4 color;

vec4 read(sampler2D page, vec2 texel) {
  return textureLod(page, texel / vec2(textureSize(page, 0)), 0.0);
}

void main() {
  vec2 texel = source.xy + clamp(local / paint.xy * source.zw, 0.5 - source.zw, source.zw - 0.5);
  vec2 coverage = clamp(abs(paint.xy) + 0.5 - abs(local), 0.0, 1.0);
  int unit = int(paint.w) & ${PAGE_UNITS - 1};
  ${units.map((unit) => `if (unit == ${unit}) color = read(pages[${unit}], texel);`).join('\n  else ')}
  color *= coverage.x * coverage.y * paint.z;
}`;

/** Builds the one program, which draws the quads of a `QuadList`, and leaves it in use. */
export function createProgram(gl: WebGL2RenderingContext): WebGLProgram {
  const program = gl.createProgram();
  for (const [type, text] of [
    [gl.VERTEX_SHADER, VERTEX],
    [gl.FRAGMENT_SHADER, FRAGMENT],
  ] as const) {
    const shader = gl.createShader(type);
    // The context has just been lost.
    if (!shader) return program;
    gl.shaderSource(shader, text);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
    gl.deleteShader(shader);
  }
  gl.linkProgram(program);
  if (!gl.getProgramParameter(program, gl.LINK_STATUS) && !gl.isContextLost())
    throw new Error(`WebGL could not build the renderer's program: ${gl.getProgramInfoLog(program)}`);
  gl.useProgram(program);
  gl.uniform1iv(gl.getUniformLocation(program, 'pages'), units);
  gl.uniform1i(gl.getUniformLocation(program, 'quads'), QUADS_UNIT);
  gl.uniform1i(gl.getUniformLocation(program, 'styles'), STYLES_UNIT);
  return program;
}
