package dev.bestmove.site.engine;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * In WebAssembly, this static method is called in place of the one of the same name and parameters in another class.
 * For a method of an object, the object comes first.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface Replaces {
    /** The name of the class. */
    String value();
}
