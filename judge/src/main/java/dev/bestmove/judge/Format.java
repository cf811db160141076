package dev.bestmove.judge;

import java.util.SortedMap;

/** The problem package formats that bestmove can write and read, named after their judges. */
public enum Format {
    KATTIS,
    CMS,
    POLYGON;

    /**
     * Builds the package, and returns the content of each file by its relative path. The seed decides the secret tests,
     * and equal seeds give identical files.
     */
    public SortedMap<String, byte[]> files(Problem problem, long seed) {
        PackageContents contents = new PackageContents(problem, seed);
        layout().write(contents);
        return contents.files;
    }

    Layout layout() {
        return switch (this) {
            case KATTIS -> new KattisLayout();
            case CMS -> new CmsLayout();
            case POLYGON -> new PolygonLayout();
        };
    }
}
