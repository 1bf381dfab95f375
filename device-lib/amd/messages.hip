// `printf`, `assert` and failures, as messages in a ring of pinned memory. `amd_abi.rs` describes it.

#include "amd.h"

namespace {

constexpr u32 RING_BYTES = 16 << 20, LONGEST_MESSAGE = 64 << 10;

enum Kind : u32 { PRINT, ASSERT, FAILURE };

struct Ring {
  u64 consumed, has_failed;
  alignas(64) char bytes[RING_BYTES + LONGEST_MESSAGE];
};

struct Header {
  u32 bytes;
  Kind kind;
  u64 format_offset;
};

}  // namespace

struct Messages {
  Ring *ring;
  u64 reserved;
  u32 has_failed;
};

extern "C" __device__ Messages *__rosehip_messages;

namespace {

HELPER u32 rounded(u32 bytes) { return (bytes + 15) & ~15u; }

// Of a string that may lack its end, as `%.3s` allows.
HELPER u32 length(const char *text, u32 most = LONGEST_MESSAGE) {
  u32 count = 0;
#pragma nounroll
  while (count < most && text[count]) count++;
  return count;
}

HELPER void copy(char *to, const char *from, u32 bytes) {
#pragma nounroll
  for (u32 index = 0; index < bytes; index++) to[index] = from[index];
}

HELPER bool is_in(char letter, const char *set) {
  while (*set && *set != letter) set++;
  return *set;
}

// Returns the bytes of arguments that a format takes, and shows `visit` each string's offset among them and length.
template <class Visit>
HELPER u32 walk(const char *format, const char *arguments, Visit visit) {
  u32 end = 0;
  auto take = [&](u32 bytes) { return (end = (end + 2 * bytes - 1) & -bytes) - bytes; };
  while (*format) {
    if (*format++ != '%') continue;
    bool is_wide = false, has_precision = false;
    u32 precision = 0;
    for (; is_in(*format, "-+ #0123456789.*'hlLqjzt"); format++) {
      is_wide |= is_in(*format, "lLqjzt");
      if (*format == '.') has_precision = true, precision = 0;
      if (*format == '*') precision = *(const u32 *)(arguments + take(4));
      if (*format >= '0' && *format <= '9') precision = 10 * precision + (*format - '0');
    }
    if (*format == 's') {
      u32 offset = take(8), most = has_precision && precision < LONGEST_MESSAGE ? precision : LONGEST_MESSAGE;
      if (const char *text = *(const char *const *)(arguments + offset)) visit(offset, text, length(text, most));
    } else if (is_in(*format, "diouxXbc")) {
      take(is_wide && *format != 'c' ? 8 : 4);
    } else if (is_in(*format, "fFeEgGaApn")) {
      take(8);
    }
    if (*format) format++;
  }
  return end;
}

// The lanes that send together wait for room together. The ring holds many such batches, so none waits for itself.
HELPER Header *reserve(u32 bytes) {
  Ring *ring = __rosehip_messages->ring;
  u64 start = __hip_atomic_fetch_add(&__rosehip_messages->reserved, bytes, __ATOMIC_RELAXED, DEVICE);
  while (start + bytes - __hip_atomic_load(&ring->consumed, __ATOMIC_ACQUIRE, SYSTEM) > RING_BYTES) {
    __builtin_amdgcn_s_sleep(64);
  }
  return (Header *)(ring->bytes + start % RING_BYTES);
}

HELPER void publish(Header *place, Header header) {
  place->kind = header.kind, place->format_offset = header.format_offset;
  __hip_atomic_store(&place->bytes, header.bytes, __ATOMIC_RELEASE, SYSTEM);
}

__device__ __attribute__((noinline)) bool send(Kind kind, const char *format, const char *arguments) {
  u32 format_bytes = length(format), text_bytes = format_bytes + 1;
  u32 argument_bytes = walk(format, arguments, [&](u32, const char *, u32 bytes) { text_bytes += bytes + 1; });
  u32 bytes = rounded(sizeof(Header) + argument_bytes + text_bytes);
  if (bytes > LONGEST_MESSAGE) return false;

  Header *header = reserve(bytes);
  char *own_arguments = (char *)(header + 1), *next = own_arguments + argument_bytes;
  // The host leaves the ring full of zeros, which end the strings.
  auto append = [&](const char *text, u32 bytes) { copy(next, text, bytes), next += bytes + 1; };
  copy(own_arguments, arguments, argument_bytes);
  append(format, format_bytes);
  walk(format, arguments, [&](u32 offset, const char *text, u32 count) {
    u32 room = (char *)header + bytes - next;
    *(char **)(own_arguments + offset) = room ? next : nullptr;
    // Another thread may have made the string longer since it was measured.
    if (room) append(text, count < room ? count : room - 1);
  });
  publish(header, {bytes, kind, sizeof(Header) + argument_bytes});
  return true;
}

// A trap would make AMD's runtime abort the process. The barrier keeps the lanes that report ahead of the end.
HELPER void end_wave() {
  __builtin_amdgcn_wave_barrier();
  __builtin_amdgcn_fence(__ATOMIC_SEQ_CST, "");
  asm volatile("s_endpgm" ::: "memory");
}

HELPER bool is_first_failure() {
  __hip_atomic_store(&__rosehip_messages->ring->has_failed, 1, __ATOMIC_RELAXED, SYSTEM);
  return !__hip_atomic_exchange(&__rosehip_messages->has_failed, 1, __ATOMIC_RELAXED, DEVICE);
}

}  // namespace

EXPORTED int __rosehip_printf(const char *format, const char *arguments) {
  return format && send(PRINT, format, arguments) ? 0 : -1;
}

EXPORTED __attribute__((noinline)) void __rosehip_assert_fail(const char *text, const char *file, u32 line, const char *function) {
  struct {
    const char *file;
    u32 line;
    const char *function, *text;
  } arguments = {file, line, function, text};
  const char *format = "%s:%u: %s: Device-side assertion `%s' failed.";
  if (is_first_failure() && !send(ASSERT, format, (const char *)&arguments)) send(ASSERT, "An assertion failed.", nullptr);
  end_wave();
}

// This calls nothing and formats nothing, so that a kernel which only might fail needs no stack.
__device__ void fail(const char *reason) {
  if (is_first_failure()) {
    u32 count = length(reason, LONGEST_MESSAGE / 2), bytes = rounded(sizeof(Header) + count + 1);
    Header *header = reserve(bytes);
    copy((char *)(header + 1), reason, count);
    publish(header, {bytes, FAILURE, sizeof(Header)});
  }
  end_wave();
}

__device__ void end_if_failed() {
  if (wave_ballot(__hip_atomic_load(&__rosehip_messages->has_failed, __ATOMIC_RELAXED, DEVICE))) end_wave();
}
