/** What every operation is made of, and the marks by which a record says how it is written. */
@NullMarked
package dev.bestmove.api.operation;

import org.jspecify.annotations.NullMarked;
