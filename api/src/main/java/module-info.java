/** Each operation once, as a request and a reply; JSON. Its contract is the protocol, not its classes. */
module dev.bestmove.api {
    requires static org.jspecify;
    requires transitive com.fasterxml.jackson.databind;
    requires com.fasterxml.jackson.datatype.jdk8;
    requires transitive dev.bestmove.contest;
    requires transitive dev.bestmove.match3;
    requires transitive dev.bestmove.rummy;

    exports dev.bestmove.api to
            dev.bestmove.cli,
            dev.bestmove.web,
            com.fasterxml.jackson.databind;
}
