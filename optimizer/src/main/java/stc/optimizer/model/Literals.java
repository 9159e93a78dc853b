package stc.optimizer.model;

import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import stc.frontend.ast.Value;
import stc.ir.layout.KernelClass;
import stc.ir.layout.Layout;

/** The objects that literals denote. Symbols and Floats are shared; every other literal is an object of its own. */
public final class Literals {
    private static final int LAST_LATIN_1 = 0xFF;

    private final Universe universe;
    private final Map<String, StaticObject> symbols = new HashMap<>();
    private final Map<Long, StaticObject> boxedFloats = new HashMap<>();

    Literals(Universe universe) {
        this.universe = universe;
    }

    public Constant of(Value value) {
        Layout layout = universe.layout();
        if (value instanceof Value.Constant constant) {
            return constant == Value.Constant.NIL ? Constant.NIL : bool(constant == Value.Constant.TRUE);
        } else if (value instanceof Value.Int integer) {
            return integer(integer.value());
        } else if (value instanceof Value.Symbol symbol) {
            return symbol(symbol.value());
        } else if (value instanceof Value.Text text) {
            return string(text.value());
        } else if (value instanceof Value.Char character) {
            return new Constant.Immediate(layout.character(character.codePoint()));
        } else if (value instanceof Value.Real real) {
            return real(Double.doubleToRawLongBits(real.value()));
        } else if (value instanceof Value.Array array) {
            return arrayOf(array.elements());
        } else if (value instanceof Value.Bytes bytes) {
            return byteArray(bytes.elements());
        }
        return scaledDecimal((Value.Scaled) value);
    }

    public Constant bool(boolean value) {
        return new Constant.Immediate(universe.layout().bool(value));
    }

    public Constant real(long bits) {
        OptionalLong immediate = universe.layout().immediateFloat(bits);
        if (immediate.isPresent()) {
            return new Constant.Immediate(immediate.getAsLong());
        }
        StaticObject boxed = boxedFloats.get(bits);
        if (boxed == null) {
            byte[] bytes = ByteBuffer.allocate(Double.BYTES)
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .putLong(bits)
                    .array();
            boxed = raw(KernelClass.FLOAT, Double.toString(Double.longBitsToDouble(bits)), bytes, Constant.NIL);
            boxedFloats.put(bits, boxed);
        }
        return boxed;
    }

    public StaticObject symbol(String characters) {
        StaticObject symbol = symbols.get(characters);
        if (symbol == null) {
            symbol = text(KernelClass.SYMBOL, characters);
            symbols.put(characters, symbol);
        }
        return symbol;
    }

    StaticObject string(String characters) {
        return text(KernelClass.STRING, characters);
    }

    StaticObject array(List<? extends Constant> elements) {
        return new StaticObject(universe.kernel(KernelClass.ARRAY), "#(...)", new StaticObject.Contents() {
            @Override
            public List<Constant> elements() {
                return List.copyOf(elements);
            }
        });
    }

    StaticObject symbols(List<String> names) {
        return array(names.stream().map(this::symbol).toList());
    }

    StaticObject arrayOf(List<Value> values) {
        List<Constant> elements = new ArrayList<>(values.size());
        for (Value element : values) {
            elements.add(of(element));
        }
        return array(elements);
    }

    private Constant integer(BigInteger value) {
        Layout layout = universe.layout();
        if (layout.isSmallInteger(value)) {
            return new Constant.Immediate(layout.smallInteger(value.longValue()));
        }
        BigInteger magnitude = value.abs();
        byte[] bigEndian = magnitude.toByteArray();
        byte[] bytes =
                new byte[(magnitude.bitLength() + layout.wordBits() - 1) / layout.wordBits() * layout.wordSize()];
        for (int i = 0; i < Math.min(bytes.length, bigEndian.length); i++) {
            bytes[i] = bigEndian[bigEndian.length - 1 - i];
        }
        KernelClass large =
                value.signum() > 0 ? KernelClass.LARGE_POSITIVE_INTEGER : KernelClass.LARGE_NEGATIVE_INTEGER;
        return raw(large, large.className(), bytes, Constant.NIL);
    }

    private StaticObject scaledDecimal(Value.Scaled scaled) {
        return new StaticObject(universe.libraryClass("ScaledDecimal"), "ScaledDecimal", new StaticObject.Contents() {
            @Override
            public Constant field(String name) {
                return switch (name) {
                    case "numerator" -> integer(scaled.numerator());
                    case "denominator" -> integer(scaled.denominator());
                    case "scale" -> integer(BigInteger.valueOf(scaled.scale()));
                    default -> Constant.NIL;
                };
            }
        });
    }

    private StaticObject byteArray(List<Integer> elements) {
        byte[] bytes = new byte[elements.size()];
        for (int i = 0; i < bytes.length; i++) {
            bytes[i] = elements.get(i).byteValue();
        }
        return raw(KernelClass.BYTE_ARRAY, "#[...]", bytes, Constant.NIL);
    }

    private StaticObject text(KernelClass kernelClass, String characters) {
        int length = characters.codePointCount(0, characters.length());
        byte[] narrow = new byte[length];
        ByteBuffer wide = ByteBuffer.allocate(length * Integer.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        boolean isWide = false;
        for (int i = 0, offset = 0; i < length; i++) {
            int codePoint = characters.codePointAt(offset);
            offset += Character.charCount(codePoint);
            narrow[i] = (byte) codePoint;
            wide.putInt(codePoint);
            isWide |= codePoint > LAST_LATIN_1;
        }
        Constant codePoints =
                isWide ? raw(KernelClass.WORD_ARRAY, characters, wide.array(), Constant.NIL) : Constant.NIL;
        return raw(kernelClass, characters, narrow, codePoints);
    }

    /** An object of raw elements, with {@code onlyField} in its named field if it has one. */
    private StaticObject raw(KernelClass kernelClass, String text, byte[] bytes, Constant onlyField) {
        return new StaticObject(universe.kernel(kernelClass), text, new StaticObject.Contents() {
            @Override
            public Constant field(String name) {
                return onlyField;
            }

            @Override
            public byte[] bytes() {
                return bytes;
            }
        });
    }
}
