// The driver's printf knows no `hh`, `z`, `t`, `j` or `.*`, and takes only 32 arguments. This one passes it
// a simpler format with the same output, in pieces if need be.

#include "nvvm.h"

extern "C" __device__ int vprintf(const char *format, const void *arguments);

namespace {

using Word = unsigned long long;

class Rewriter {
 public:
  __device__ Rewriter(const char *format, const char *arguments) : format_(format), arguments_(arguments) {}

  __device__ int print() {
    while (*format_) {
      if (length_ + LONGEST_CONVERSION >= sizeof text_ || count_ == MOST_ARGUMENTS) flush();
      if (copy_character() == '%') rewrite_conversion();
    }
    flush();
    return printed_;
  }

 private:
  static constexpr unsigned MOST_ARGUMENTS = 32, LONGEST_CONVERSION = 64, LONGEST_NUMBER = 16;

  __device__ void rewrite_conversion() {
    for (unsigned start = length_; is_in("#+- .*0123456789") && length_ - start < LONGEST_CONVERSION - LONGEST_NUMBER;) {
      if (*format_ == '*') {
        spell_out_star();
      } else {
        copy_character();
      }
    }
    unsigned halvings = 0;
    bool wide = false;
    for (; is_in("hlztjL"); format_++) *format_ == 'h' ? void(halvings++) : void(wide = true);

    if (is_in("diouxX") && wide) {
      text_[length_++] = 'l';
      text_[length_++] = 'l';
      pass(take<Word>());
    } else if (is_in("diouxXc")) {
      int value = take<int>(), spare_bits = halvings == 0 ? 0 : halvings == 1 ? 16 : 24;
      pass(is_in("di") ? value << spare_bits >> spare_bits : int(unsigned(value) << spare_bits >> spare_bits));
    } else if (is_in("aAeEfFgGps")) {
      pass(take<Word>());
    }
    if (*format_) copy_character();
  }

  __device__ void spell_out_star() {
    format_++;
    int value = take<int>();
    if (value < 0 && text_[length_ - 1] == '.') {
      length_--;  // A negative precision counts as none.
      return;
    }
    if (value < 0) text_[length_++] = '-';
    unsigned magnitude = value < 0 ? 0u - value : value, power = 1;
    while (magnitude / power >= 10) power *= 10;
    for (; power; power /= 10) text_[length_++] = '0' + magnitude / power % 10;
  }

  __device__ bool is_in(const char *set) const {
    while (*set && *set != *format_) set++;
    return *set;
  }

  __device__ char copy_character() { return text_[length_++] = *format_++; }

  template <class T>
  static __device__ T *next(const void *buffer, unsigned &used) {
    used = (used + 2 * sizeof(T) - 1) / sizeof(T) * sizeof(T);
    return (T *)((const char *)buffer + used) - 1;
  }

  template <class T>
  __device__ T take() {
    T value;
    __builtin_memcpy(&value, next<T>(arguments_, taken_bytes_), sizeof value);
    return value;
  }

  template <class T>
  __device__ void pass(T value) {
    __builtin_memcpy(next<T>(passed_, passed_bytes_), &value, sizeof value);
    count_++;
  }

  __device__ void flush() {
    text_[length_] = 0;
    printed_ += vprintf(text_, passed_);
    length_ = count_ = passed_bytes_ = 0;
  }

  const char *format_, *arguments_;
  unsigned taken_bytes_ = 0, passed_bytes_ = 0, length_ = 0, count_ = 0;
  int printed_ = 0;
  Word passed_[MOST_ARGUMENTS];
  char text_[384];
};

}  // namespace

EXPORTED __attribute__((noinline)) int __rosehip_rewriting_printf(const char *format, const char *arguments) {
  return Rewriter(format, arguments).print();
}
