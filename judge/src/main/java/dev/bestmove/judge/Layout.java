package dev.bestmove.judge;

import java.io.IOException;
import java.nio.file.Path;

/** Where one format keeps what. */
interface Layout {
    /** The file by which a package is known to be in this format. */
    String descriptor();

    /** The folder of its tests. */
    String tests();

    void write(PackageContents contents);

    /**
     * Reads the judge's own files, so that a teacher's changes to tests, points and limits count. Scoring that
     * bestmove cannot follow is refused, since our score would not be the judge's.
     */
    Suite read(Path folder) throws IOException;
}
