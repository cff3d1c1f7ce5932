//// a precision on a block
layout(binding = 0) buffer highp restrict writeonly Result { float result[]; };
layout(binding = 1) uniform mediump restrict readonly Params { float gain; };
void main() { result[0] = gain; }

//// memory qualifiers on the members of a uniform block
#extension GL_EXT_buffer_reference : require
layout(buffer_reference) buffer Words { uint word[]; };
layout(push_constant) uniform Push { restrict readonly Words from; restrict Words to; };
layout(binding = 0) uniform U { coherent volatile uint at; };
void main() { to.word[at] = from.word[at]; }
