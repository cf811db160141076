/** The server. It reads no file and runs no program for a request. */
@NullMarked
package dev.bestmove.web;

import org.jspecify.annotations.NullMarked;
