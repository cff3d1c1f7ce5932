//// an array whose uses give its length takes a location for each element
// stage vertex
layout(location = 0) out float grown[];
layout(location = 3) out Block { float member[]; };
out float numbered[2];
void main() { grown[2] = 1; member[1] = 1; numbered[0] = 1; }

//// it cannot grow into another
// stage vertex
layout(location = 0) out float grown[]; // error: the location 2 is already in use
layout(location = 2) out float other;
void main() { grown[2] = 1; }
