package org.teavm.classlib.java.io;

import java.io.IOException;
import org.jspecify.annotations.NullMarked;

/**
 * Supplies {@code java.io.CharConversionException}, which Jackson refers to and TeaVM lacks. TeaVM looks for a JDK
 * class below {@code org.teavm.classlib}, with a T in front of its name.
 */
@NullMarked
public class TCharConversionException extends IOException {
    private static final long serialVersionUID = 1L;

    public TCharConversionException(String message) {
        super(message);
    }
}
