uint64_t __rosehipMathsCall(size_t function, const uint64_t* words);
int __rosehipMathsLack(size_t face, const char* name);

/* Tells this library from the vendor's of the same name. */
const char __rosehipMathsFace = 1;

static inline uint64_t bits_of(double value) {
  union { double value; uint64_t bits; } both = {value};
  return both.bits;
}
