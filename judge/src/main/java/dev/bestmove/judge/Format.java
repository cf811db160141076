package dev.bestmove.judge;

import java.util.SortedMap;

/** The ways in which judges want a task laid out. */
public enum Format {
    KATTIS,
    CMS,
    POLYGON;

    /** Every file of the package, by its path. The same seed gives the same bytes. */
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
