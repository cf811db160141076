/** What the build runs to make the site. None of it is shipped. */
@NullMarked
package dev.bestmove.site.build;

import org.jspecify.annotations.NullMarked;
