#include "open/inspection.h"
#include "open/unit.h"
#include "system/digest.h"
#include <errno.h>
#include <link.h>
#include <sys/mman.h>
#include <sys/param.h>
#include <unistd.h>

/* The headers and notes of a library all lie this near its start. */
enum { HEAD_SIZE = 1024 };

struct head {
    union {
        ElfW(Ehdr) elf;
        unsigned char bytes[HEAD_SIZE];
    };
    size_t size;
    /* What check_head finds: the places of the note and of the end of the last segment. */
    size_t note, end;
};

struct note {
    ElfW(Nhdr) header;
    char name[4];
    uint32_t version;
    unsigned char digest[sizeof(uint64_t)];
};

/* The executable's own header, which the linker names so. */
extern const ElfW(Ehdr) __ehdr_start; /* NOLINT(bugprone-reserved-identifier) */

static const char *name_of_machine(unsigned machine) {
    return machine == EM_X86_64 ? "x86-64" : machine == EM_386 ? "i386" : "unknown";
}

static size_t padded(size_t size) { return (size + 3) / 4 * 4; }

/* The version that a segment of notes gives, or zero. */
static uint32_t version_in(struct head *head, const ElfW(Phdr) * notes) {
    uint64_t end = (uint64_t)notes->p_offset + notes->p_filesz;
    struct note note;
    for (uint64_t at = notes->p_offset; at < end && at < head->size && head->size - at >= sizeof note;) {
        memcpy(&note, head->bytes + at, sizeof note);
        if (note.header.n_type == STC_LIBRARY_NOTE_TYPE && memcmp(note.name, "stc", sizeof note.name) == 0) {
            head->note = (size_t)at;
            return note.version;
        }
        at += sizeof note.header + padded(note.header.n_namesz) + padded(note.header.n_descsz);
    }
    return 0;
}

static bool check_head(struct head *head, uint64_t file_size, struct fault *fault) {
    const ElfW(Ehdr) *elf = &head->elf;
    if (memcmp(head->bytes, ELFMAG, head->size < SELFMAG ? head->size : SELFMAG) != 0) {
        return refuse(fault, "it is not a Smalltalk library");
    }
    if (head->size < sizeof *elf) {
        return refuse(fault, "the file is truncated");
    }
    if (elf->e_machine != __ehdr_start.e_machine || elf->e_ident[EI_CLASS] != __ehdr_start.e_ident[EI_CLASS]) {
        return refuse(fault, "it is for another target, %s, and this program is for %s",
                      name_of_machine(elf->e_machine), name_of_machine(__ehdr_start.e_machine));
    }
    /* The linker puts the section headers last. */
    bool is_whole = elf->e_shoff + (uint64_t)elf->e_shnum * elf->e_shentsize <= file_size;
    uint32_t version = 0;
    ElfW(Phdr) segment;
    for (uint64_t i = 0, at = elf->e_phoff; i < elf->e_phnum && at < head->size && head->size - at >= sizeof segment;
         i++, at += sizeof segment) {
        memcpy(&segment, head->bytes + at, sizeof segment);
        is_whole &= segment.p_offset <= file_size && segment.p_filesz <= file_size - segment.p_offset;
        head->end = MAX(head->end, (size_t)(segment.p_offset + segment.p_filesz));
        version = version || segment.p_type != PT_NOTE ? version : version_in(head, &segment);
    }
    if (!is_whole) {
        return refuse(fault, "the file is truncated");
    }
    if (!version) {
        return refuse(fault, "it is not a Smalltalk library");
    }
    return version == STC_LIBRARY_VERSION ||
           refuse(fault, "it has format version %u, and this program loads version %d", version, STC_LIBRARY_VERSION);
}

/* The digest leaves out itself, and the fields of the ELF header that `strip` changes or dlopen checks. */
static bool check_digest(int file, const struct head *head, struct fault *fault) {
    size_t table = (size_t)head->elf.e_phoff;
    size_t place = head->note + offsetof(struct note, digest);
    size_t rest = head->note + sizeof(struct note);
    if (table > place || rest > head->end) {
        return refuse(fault, "the file is damaged");
    }
    char *bytes = mmap(NULL, head->end, PROT_READ, MAP_PRIVATE | MAP_POPULATE, file, 0);
    if (bytes == MAP_FAILED) {
        return refuse(fault, "%s", strerrordesc_np(errno));
    }
    uint64_t digest =
        stc_digest(stc_digest(head->elf.e_phnum, bytes + table, place - table), bytes + rest, head->end - rest);
    munmap(bytes, head->end);
    return memcmp(&digest, head->bytes + place, sizeof digest) == 0 || refuse(fault, "the file is damaged");
}

bool stc_inspect_library(int file, struct stat *status, struct fault *fault) {
    if (file < 0 || fstat(file, status) != 0) {
        return refuse(fault, "%s", strerrordesc_np(errno));
    }
    if (!S_ISREG(status->st_mode)) {
        return refuse(fault, "it is not a file");
    }
    struct head head = {0};
    ssize_t size = pread(file, head.bytes, sizeof head.bytes, 0);
    head.size = (size_t)size;
    if (size < 0) {
        return refuse(fault, "%s", strerrordesc_np(errno));
    }
    return check_head(&head, (uint64_t)status->st_size, fault) && check_digest(file, &head, fault);
}
