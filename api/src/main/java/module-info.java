/**
 * The operations of the JSON protocol. Each is defined once, as a request record, a reply record and a handler, and
 * serves the command line, HTTP and the static site. The protocol is a public contract, but these classes are not.
 */
module dev.bestmove.api {
    requires static org.jspecify;
    requires com.fasterxml.classmate;
    requires com.fasterxml.jackson.databind;
    requires com.github.victools.jsonschema.generator;
    requires transitive dev.bestmove.contest;
    requires transitive dev.bestmove.match3;
    requires transitive dev.bestmove.rummy;
    requires transitive dev.bestmove.vision;

    exports dev.bestmove.api.contest to
            dev.bestmove.cli;
    exports dev.bestmove.api.json to
            dev.bestmove.cli,
            dev.bestmove.web;
    exports dev.bestmove.api.match3 to
            dev.bestmove.cli;
    exports dev.bestmove.api.operation to
            dev.bestmove.cli,
            dev.bestmove.web;
    exports dev.bestmove.api.pieces to
            dev.bestmove.cli;
    exports dev.bestmove.api.rummy to
            dev.bestmove.cli,
            dev.bestmove.web;
}
