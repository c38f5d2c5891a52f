// What an array is until it is first needed. Making a typed array is slow, even an empty one, and worlds are copied often.

export const NO_BYTES = new Uint8Array(0);
export const NO_INTS = new Int32Array(0);
export const NO_FLOATS = new Float64Array(0);
