package dev.bestmove.site.engine;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a static method that replaces another class's method in WebAssembly. It must have the same name and parameters
 * as the original. To replace an instance method, add the receiver as the first parameter.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface Replaces {
    /** Returns the fully qualified name of the class whose method is replaced. */
    String value();
}
