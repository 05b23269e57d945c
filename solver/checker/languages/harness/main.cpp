// Runs a C++ solution, each time in a forked process. Windows cannot fork, so there it does one input.
// A whole program keeps its own main: the forking is done before that, and before its globals are made.
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <exception>
#include <iostream>
#include <new>

#include <fcntl.h>
#include <signal.h>
#include <unistd.h>
#ifndef _WIN32
#include <sys/resource.h>
#include <sys/wait.h>
#endif
#ifdef __GLIBC__
#include <execinfo.h>
#endif

extern "C" signed maze_escape_call(const char* input);

// A global of the person's called open, write or dup would take the place of the system's function.
#ifndef _WIN32
#define dup(descriptor) fcntl(descriptor, F_DUPFD, 0)
#define write(descriptor, text, length) dprintf(descriptor, "%s", text)
#endif

namespace {

const int REPORTED = 113;  // The exit status of a process that has sent its outcome.
#ifdef MAZE_ESCAPE_PROGRAM
const bool IS_PROGRAM = true;
#else
const bool IS_PROGRAM = false;
#endif
#ifdef _WIN32
const char NOWHERE[] = "NUL";
#else
const char NOWHERE[] = "/dev/null";
#endif
const char* token;
int channel;
char input[1 << 21];

void say(const char* kind, const char* place, const char* text) {
    char message[2048];
    int length = snprintf(message, sizeof message, "\n%s%s\t%s\t%.*s\n", token, kind, place,
                          static_cast<int>(strcspn(text, "\n")) % 300, text);
    if (write(channel, message, length) != length) _exit(1);
}

// The place is a backtrace, from `skip` frames up, which the checker turns into a line.
[[noreturn]] void fail(const char* kind, const char* text, int skip = 0) {
    char place[1024] = "0";
#ifdef __GLIBC__
    void* frames[32];
    int count = backtrace(frames, 32), used = 0;
    for (int at = skip; at < count; at++) {
        // Only the program's own. A return address is that of the instruction after the call.
        size_t address = reinterpret_cast<size_t>(frames[at]);
        bool interrupted = at > 0 && reinterpret_cast<size_t>(frames[at - 1]) >> 31 && !strcmp(text, "segmentation fault");
        if (!(address >> 31)) used += snprintf(place + used, 20, "%zx ", address - !interrupted);
    }
#endif
    say(kind, place, text);
    _exit(REPORTED);
}

void on_exception() {
    try {
        if (std::current_exception()) throw;
    } catch (const std::bad_alloc&) {
        fail("memory", "");
    } catch (const std::exception& error) {
        fail("crash", error.what());
    } catch (...) {
    }
    fail("crash", "an exception was not caught");
}

void begin() {
    char text[32];
    snprintf(text, sizeof text, "%d", static_cast<int>(getpid()));
    say("begin", "0", text);
#ifdef MAZE_ESCAPE_PROGRAM
    for (char* bar = input; (bar = strchr(bar, '|')); ) *bar = '\n';
    FILE* file = fopen("input", "wb");
    if (!file || !fwrite(input, strlen(input) - 1, 1, file) || fclose(file)) _exit(1);
    dup2(fileno(fopen("input", "rb")), 0);
#endif
}

#ifndef _WIN32
char* stack_top;
rlimit stack_limit;

void on_signal(int number, siginfo_t* cause, void*) {
    char* address = static_cast<char*>(cause->si_addr);
    size_t depth = stack_top - address;
    bool is_access = number == SIGSEGV || number == SIGBUS;
    // An overflow touches the memory just past the stack's end. Its innermost frame is a matter of chance.
    if (is_access && depth > stack_limit.rlim_cur - (1 << 20) && depth < stack_limit.rlim_cur + (1 << 20)) {
        fail("stack", "stack overflow", 5);
    }
    fail("crash", is_access ? "segmentation fault" : number == SIGFPE ? "arithmetic error" : "aborted");
}

void catch_signals() {
    static char spare[1 << 17];
    stack_t stack = {};
    stack.ss_sp = spare;
    stack.ss_size = sizeof spare;
    sigaltstack(&stack, nullptr);
    struct sigaction action = {};
    action.sa_sigaction = on_signal;
    action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESETHAND;
    for (int number : {SIGSEGV, SIGBUS, SIGFPE, SIGABRT, SIGILL, SIGTRAP}) sigaction(number, &action, nullptr);
}
#endif

// It returns only in the process that is to run the code on `input`.
void serve() {
    token = getenv("MAZE_ESCAPE_TOKEN");
    channel = dup(1);
    FILE* inputs = fdopen(dup(0), "r");
    fflush(stdout);
    // By the line, so that what was printed before a crash or a hang is not lost.
    setvbuf(stdout, nullptr, _IOLBF, 1 << 12);
    std::set_terminate(on_exception);
    dup2(fileno(fopen(NOWHERE, "r")), 0);
    if (IS_PROGRAM) dup2(fileno(fopen(NOWHERE, "w")), 2);
#ifdef _WIN32
    setmode(channel, O_BINARY);
    if (IS_PROGRAM) atexit([] { fflush(stdout), say("finished", "0", ""); });
    if (fgets(input, sizeof input, inputs)) return begin();
#else
    char here;
    stack_top = &here;
    getrlimit(RLIMIT_STACK, &stack_limit);
    // The checker watches time and memory. These catch what is too sudden for it, or outlives it.
    rlimit memory = {rlim_t(4) << 30, rlim_t(4) << 30}, seconds = {120, 120}, none = {0, 0};
    setrlimit(RLIMIT_AS, &memory);
    setrlimit(RLIMIT_CORE, &none);
#ifdef __GLIBC__
    void* frame;
    backtrace(&frame, 1);  // Its first call loads a library, which is not safe after a crash.
#endif
    while (fgets(input, sizeof input, inputs)) {
        pid_t child = fork();
        if (child == 0) {
            setrlimit(RLIMIT_CPU, &seconds);
            catch_signals();
            return begin();
        }
        int status;
        if (child < 0 || waitpid(child, &status, 0) < 0) _exit(1);
        char text[32];
        snprintf(text, sizeof text, "exit status %d", WEXITSTATUS(status));
        if (WIFSIGNALED(status)) say("crash", "0", strsignal(WTERMSIG(status)));
        else if (IS_PROGRAM && WEXITSTATUS(status) == 0) say("finished", "0", "");
        else if (WEXITSTATUS(status) != REPORTED) say("crash", "0", IS_PROGRAM ? text : "exit was called");
    }
#endif
    _exit(0);
}

}  // namespace

#ifdef MAZE_ESCAPE_PROGRAM
__attribute__((constructor(101))) static void before_main() {
    serve();
}
#else
int main() {
    serve();
    char text[32];
    snprintf(text, sizeof text, "%d", maze_escape_call(input));
    std::cout.flush();
    fflush(stdout);
    say("number", "0", text);
    _exit(REPORTED);
}
#endif
