/** The {@code match3.*} operations of the JSON protocol, and the records for rules files and level files. */
@NullMarked
package dev.bestmove.api.match3;

import org.jspecify.annotations.NullMarked;
