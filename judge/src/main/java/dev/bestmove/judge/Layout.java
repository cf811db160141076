package dev.bestmove.judge;

import java.io.IOException;
import java.nio.file.Path;

/** The file layout of one package format. It writes a package in that format, and reads one back. */
interface Layout {
    /** Returns the name of the file that identifies a package in this format, such as {@code problem.yaml}. */
    String descriptor();

    /** Returns the name of the folder that holds the tests. */
    String tests();

    /** Adds all the package's files to {@code contents}. */
    void write(PackageContents contents);

    /**
     * Reads a package from the files that the judge itself reads, so that a teacher's changes to tests, points and
     * limits take effect. It refuses scoring rules that bestmove cannot reproduce, since its score would differ from
     * the judge's.
     */
    Suite read(Path folder) throws IOException;
}
