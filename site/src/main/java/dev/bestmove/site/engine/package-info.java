/**
 * The code that is compiled to WebAssembly along with the operations: the entry point, and replacements for the JDK and
 * library methods that do not work in a browser.
 */
@NullMarked
package dev.bestmove.site.engine;

import org.jspecify.annotations.NullMarked;
