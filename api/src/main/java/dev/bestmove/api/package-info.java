/** The operations. In a request, an {@code Optional} field may be left out; in a reply, it is when empty. */
@NullMarked
package dev.bestmove.api;

import org.jspecify.annotations.NullMarked;
