/** What runs in WebAssembly beside the operations: the entry, and stand-ins for what a browser lacks. */
@NullMarked
package dev.bestmove.site.engine;

import org.jspecify.annotations.NullMarked;
