package stc.frontend.format;

import java.util.List;
import stc.frontend.declaration.ClassDeclaration;
import stc.frontend.declaration.ClassDeclaration.Kind;
import stc.frontend.declaration.FileBuilder;
import stc.frontend.source.SourceFile;
import stc.frontend.syntax.Syntax;

/** Reads a Tonel file, version 1 or 3: a comment, {@code Class { … }}, then {@code { … } Name >> pattern [ … ]}s. */
final class TonelReader {
    private static final List<String> TYPES = List.of("Class", "Trait", "Extension", "Package");

    private final FileBuilder file;
    private final SourceFile source;
    private final String text;

    TonelReader(FileBuilder file) {
        this.file = file;
        this.source = file.unit().source();
        this.text = source.text();
    }

    /** No statement starts with a name and a brace, so the content decides, whatever the file is called. */
    static boolean recognizes(SourceFile source) {
        String text = source.text();
        int start = skipBlank(text, 0);
        for (String type : TYPES) {
            if (text.startsWith(type, start) && text.startsWith("{", skipBlank(text, start + type.length()))) {
                return true;
            }
        }
        return false;
    }

    void read() {
        int start = skipBlank(text, 0);
        Metadata description = Metadata.read(source, text.indexOf('{', start), file.diagnostics());
        if (description == null || text.startsWith("Package", start)) {
            return;
        }
        Kind kind = text.startsWith("Extension", start)
                ? Kind.EXTENSION
                : text.startsWith("Trait", start) ? Kind.TRAIT : Kind.CLASS;
        ClassDeclaration declared = Descriptions.TONEL.declare(file, kind, description);
        if (declared == null) {
            return;
        }
        String comment = text.substring(0, start).trim();
        if (!comment.isEmpty()) {
            declared.setComment(comment.substring(1, comment.length() - 1)
                    .replace("\"\"", "\"")
                    .strip());
        }
        int position = skipBlank(text, description.end());
        while (position < text.length()) {
            position = skipBlank(text, readMethod(declared, position));
        }
    }

    private int readMethod(ClassDeclaration declared, int start) {
        if (text.charAt(start) != '{') {
            return Syntax.readQualifiedMethod(file, declared, "", start);
        }
        Metadata metadata = Metadata.read(source, start, file.diagnostics());
        return metadata == null
                ? text.length()
                : Syntax.readQualifiedMethod(file, declared, metadata.text("category"), metadata.end());
    }

    /** The offset after any white space and comments. */
    private static int skipBlank(String text, int from) {
        int position = from;
        while (position < text.length()) {
            char c = text.charAt(position);
            int last = c == '"' ? text.indexOf('"', position + 1) : position;
            if (last < 0 || (c > ' ' && c != '"')) {
                break;
            }
            position = last + 1;
        }
        return position;
    }
}
