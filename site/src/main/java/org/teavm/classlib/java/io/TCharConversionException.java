package org.teavm.classlib.java.io;

import java.io.IOException;
import org.jspecify.annotations.NullMarked;

/** Jackson names it. TeaVM finds a class of the JDK under this package, with a T before its name. */
@NullMarked
public class TCharConversionException extends IOException {
    private static final long serialVersionUID = 1L;

    public TCharConversionException(String message) {
        super(message);
    }
}
