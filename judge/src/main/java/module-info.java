/** The statements of the contest tasks, and their problem packages for the Kattis, CMS and Polygon judges. */
module dev.bestmove.judge {
    requires static org.jspecify;
    requires transitive dev.bestmove.contest;
    requires com.github.librepdf.openpdf;
    requires java.xml;
    requires org.commonmark;
    requires org.snakeyaml.engine;

    exports dev.bestmove.judge to
            dev.bestmove.cli,
            dev.bestmove.web;
}
