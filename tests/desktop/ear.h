/* Takes captured sound apart into the effects that it was mixed from. */
#pragma once

/* A letter for each effect in a file from SDL's disk driver, in order: 'a' + its PfEventType. Any
 * other sound fails the test. Where there is no file, nothing was heard. */
char *ear_listen(const char *path);
