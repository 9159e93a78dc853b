/* A checksum that shows accidental damage to a file. stc.driver.link.Digest computes the same. */
#pragma once
#include <stddef.h>
#include <stdint.h>

/* `seed` is the digest of whatever comes before the bytes, or zero. */
uint64_t stc_digest(uint64_t seed, const void *bytes, size_t size);
