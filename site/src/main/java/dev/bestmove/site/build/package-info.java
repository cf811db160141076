/** The tools that the build runs to make the static site. They are not shipped. */
@NullMarked
package dev.bestmove.site.build;

import org.jspecify.annotations.NullMarked;
