/* The image is a loadable segment beyond the executable's own. It takes the place of a note in the program headers.
 *
 * Linux puts a position-independent executable at a random address above 2^46, rounded down to the greatest alignment
 * of its segments. So one that asks for an alignment of 2^46 comes to lie just there. */
#include "snapshot/executable.h"
#include "system/support.h"
#include "thread.h"
#include <errno.h>
#include <fcntl.h>
#include <link.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#define FIXED_BASE ((uintptr_t)(UINT64_C(1) << 46))

typedef ElfW(Ehdr) file_header;
typedef ElfW(Phdr) segment;

/* The linker defines these at the two ends of the executable. */
extern const file_header own_header __asm__("__ehdr_start");
extern const char own_end[] __asm__("_end");

static bool is_position_independent(void) { return sizeof(void *) == 8 && own_header.e_type == ET_DYN; }

static segment *segments_of(uintptr_t header) { return (segment *)(header + own_header.e_phoff); }

/* What to add to an address in the program headers. */
static uintptr_t load_bias(void) { return own_header.e_type == ET_DYN ? stc_executable_base() : 0; }

uintptr_t stc_executable_base(void) { return (uintptr_t)&own_header; }
bool stc_executable_contains(uintptr_t address) {
    return address >= stc_executable_base() && address < (uintptr_t)own_end;
}
uintptr_t stc_fixed_executable_base(void) { return is_position_independent() ? FIXED_BASE : stc_executable_base(); }

static segment *image_segment(segment *segments) {
    for (segment *each = segments; each < segments + own_header.e_phnum; each++) {
        if (each->p_type == PT_LOAD && load_bias() + each->p_vaddr >= (uintptr_t)own_end) {
            return each;
        }
    }
    return NULL;
}

static segment *first_segment(segment *segments, uint32_t type) {
    for (segment *each = segments; each < segments + own_header.e_phnum; each++) {
        if (each->p_type == type) {
            return each;
        }
    }
    return NULL;
}

/* A page beyond the end of its file is mapped, but reading it raises SIGBUS. Linux can say so beforehand from 5.14. */
static bool is_beyond_file(uintptr_t address) {
    return madvise((void *)(address & -IMAGE_ALIGNMENT), 1, MADV_POPULATE_READ) != 0 && errno == EFAULT;
}

static bool is_intact(const struct image *image, size_t size) {
    return image->blocks_offset >= sizeof *image && image->blocks_offset <= size &&
           image->blocks_size == size - image->blocks_offset &&
           image->digest == stc_digest_of_image(image, (const char *)image + image->blocks_offset);
}

const struct image *stc_own_image(void) {
    const segment *found = image_segment(segments_of(stc_executable_base()));
    if (!found) {
        return NULL;
    }
    const struct image *image = (const struct image *)(load_bias() + found->p_vaddr);
    if (found->p_filesz > 0 && is_beyond_file((uintptr_t)image + found->p_filesz - 1)) {
        stc_fatal("this snapshot is truncated");
    }
    if (found->p_filesz < sizeof *image || image->magic != IMAGE_MAGIC) {
        stc_fatal("this snapshot has lost its objects; to strip one, compile its program with --strip");
    }
    if (!is_intact(image, found->p_filesz)) {
        stc_fatal("this snapshot is damaged");
    }
    return image;
}

/* `file` is a private copy of the executable's bytes, in whole pages. */
static int write_with_image(int descriptor, char *file, size_t file_size, const struct captured_image *image) {
    segment *segments = segments_of((uintptr_t)file);
    segment *place = image_segment(segments);
    size_t program_size = place ? place->p_offset : round_up(file_size, IMAGE_ALIGNMENT);
    place = place ? place : first_segment(segments, PT_NOTE);
    if (!place) {
        return ENOEXEC;
    }
    const struct image *tables = image->tables;
    uintptr_t address = round_up((uintptr_t)own_end, IMAGE_ALIGNMENT) - load_bias();
    *place = (segment){
        .p_type = PT_LOAD,
        .p_flags = PF_R | PF_W,
        .p_offset = program_size,
        .p_vaddr = address,
        .p_paddr = address,
        .p_filesz = tables->blocks_offset + tables->blocks_size,
        .p_memsz = tables->blocks_offset + tables->blocks_size,
        .p_align = IMAGE_ALIGNMENT,
    };
    bool is_fixed = is_position_independent() && image->wants_fixed_executable;
    first_segment(segments, PT_LOAD)->p_align = is_fixed ? FIXED_BASE : IMAGE_ALIGNMENT;
    int error = stc_write_fully(descriptor, file, program_size);
    error = error ? error : stc_write_fully(descriptor, (const char *)tables, tables->blocks_offset);
    return error ? error : stc_write_fully(descriptor, image->blocks, tables->blocks_size);
}

/* The link in /proc still leads to the file after it has been renamed or replaced. */
int stc_write_executable(int descriptor, const struct captured_image *image) {
    int own_file = open("/proc/self/exe", O_RDONLY | O_CLOEXEC);
    if (own_file < 0) {
        return ENOEXEC;
    }
    struct stat status;
    size_t size = fstat(own_file, &status) == 0 ? (size_t)status.st_size : 0;
    char *file = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE, own_file, 0);
    close(own_file);
    if (file == MAP_FAILED) {
        return ENOEXEC;
    }
    bool is_own = memcmp(file, &own_header, sizeof own_header) == 0; /* it may be a loader that was run by name */
    int error = is_own ? write_with_image(descriptor, file, size, image) : ENOEXEC;
    munmap(file, size);
    return error;
}
