package stc.frontend.foreign;

import java.util.Set;

/** The words that a header cannot use as names. */
public final class CWords {
    /** The keywords of C23, C++20 and GNU C, and the lower-case macros of the compiler and the standard headers. */
    private static final Set<String> RESERVED = Set.of("""
            alignas alignof and and_eq asm auto bitand bitor bool break case catch char char8_t char16_t char32_t class
            co_await co_return co_yield compl complex concept const const_cast consteval constexpr constinit continue
            decltype default delete do double dynamic_cast else enum errno explicit export extern false float for friend
            goto i386 if inline int linux long mutable namespace new noexcept noreturn not not_eq nullptr operator or
            or_eq private protected public register reinterpret_cast requires restrict return short signed sizeof static
            static_assert static_cast stderr stdin stdout struct switch template this thread_local throw true try
            typedef typeid typename typeof typeof_unqual union unix unsigned using virtual void volatile wchar_t while
            xor xor_eq NULL
            """.split("\\s+"));

    private CWords() {}

    public static boolean isReserved(String word) {
        return RESERVED.contains(word) || word.matches("_[_A-Z].*");
    }
}
