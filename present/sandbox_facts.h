/* What the sandbox, or the lack of one, meant for a solution. */
#ifndef PRESENT_SANDBOX_FACTS_H
#define PRESENT_SANDBOX_FACTS_H

/* Something that the sandbox kept from a solution that failed. */
struct refusal {
    enum refusal_kind {
        NOTHING_REFUSED,
        READING,
        WRITING,
        NETWORKING,
        SIGNALLING,
        USING_VARIABLE,
        SOME_PERMISSION /* all that is known is that its error says so */
    } kind;
    char name[208]; /* of the file or the variable */
};

/* Why it ran with the user's rights, though they had not asked for that. */
enum exposure { NOT_EXPOSED, SYSTEM_LACKS_SANDBOX, TOOLS_FAIL_IN_SANDBOX };

#endif
