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
#include <pthread.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/uio.h>
#include <sys/wait.h>
#endif
#ifdef __GLIBC__
#include <execinfo.h>
#endif

// A function's caller, which solver/languages/cpp/caller.py writes below the code.
extern "C" const char* maze_escape_call(const char* input);

// A global of the person's called open, write or dup would take the place of the system's function.
#ifndef _WIN32
#define dup(descriptor) fcntl(descriptor, F_DUPFD, 0)
// Not dprintf, which would wait for ever after a crash inside malloc.
static long write_text(int descriptor, char* text, size_t length) {
    iovec whole = {text, length};
    return writev(descriptor, &whole, 1);
}
#define write write_text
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
const char* token;  // It begins each message to the checker: see child.py.
int channel;        // The descriptor that messages go to.
bool was_trapped;  // A signal came from one of the code's own instructions, and not from a call.
char input[1 << 25];
const size_t STACK_BYTES = MAZE_ESCAPE_STACK;

// Sends a message, with at most the first line of `text`.
void say(const char* kind, const char* place, const char* text) {
    char message[2048];
    int length = snprintf(message, sizeof message, "\n%s%s\t%s\t%.*s\n", token, kind, place,
                          static_cast<int>(strcspn(text, "\n")) % 300, text);
    if (write(channel, message, length) != length) _exit(1);
}

// Sends a function's result, which may be long, and ends the process.
[[noreturn]] void finish_with(const char* result) {
    FILE* out = fdopen(channel, "wb");
    fprintf(out, "\n%sreturned\t0\t%s\n", token, result);
    _exit(fflush(out) ? 1 : REPORTED);
}

// Sends a failure and ends the process. Its place is a backtrace, from `skip` frames up.
[[noreturn]] void fail(const char* kind, const char* text, int skip = 0) {
    char place[1024] = "0";
#ifdef __GLIBC__
    void* frames[32];
    int count = backtrace(frames, 32), used = 0;
    for (int at = skip; at < count; at++) {
        // Only the program's own. A return address is that of the instruction after the call.
        size_t address = reinterpret_cast<size_t>(frames[at]);
        bool interrupted = at > 0 && reinterpret_cast<size_t>(frames[at - 1]) >> 31 && was_trapped;
        if (!(address >> 31)) used += snprintf(place + used, 20, "%zx ", address - !interrupted);
    }
#endif
    say(kind, place, text);
    _exit(REPORTED);
}

// Sends a failure on a known line of the code, and ends the process. Its place is "@" and the line.
[[noreturn]] void fail_on(int line, const char* kind, const char* text) {
    char place[16];
    snprintf(place, sizeof place, "@%d", line);
    say(kind, place, text);
    _exit(REPORTED);
}

// What the compiler's checks pass to their handlers.
struct Source {
    const char* file;
    unsigned line, column;
};
struct Type {
    unsigned short kind, width_and_sign;
    char name[1];
};
struct Indexing {
    Source source;
    const Type *array, *index;
};

int line_of(const Source& source) {
    return source.file && strstr(source.file, "solution.cpp") ? source.line : 0;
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

// Says that a case begins, and gives a program its input.
void begin() {
    char text[32];
    snprintf(text, sizeof text, "%d", static_cast<int>(getpid()));
    say("begin", "0", text);
    for (char* bar = input; (bar = strchr(bar, '|')); ) *bar = '\n';
    for (char* stand_in = input; (stand_in = strchr(stand_in, 1)); ) *stand_in = '|';
#ifdef MAZE_ESCAPE_PROGRAM
    FILE* file = fopen("input", "wb");
    size_t length = strlen(input) - 1;
    if (!file || fwrite(input, 1, length, file) != length || fclose(file)) _exit(1);
    dup2(fileno(fopen("input", "rb")), 0);
#endif
}

#ifndef _WIN32
char* stack_top;

void catch_signals();

#ifdef __GLIBC__
// Endless recursion that copies its arguments would run out of memory before it ran out of so large a stack.
// So on a small maze, one page of the stack is a tripwire. Arrays pass it, and this many calls do not.
const int ENDLESS_CALLS = 100000;
const size_t SMALL_INPUT = 500, TRIPWIRE_DEPTH = 27 << 20;
char* tripwire;

void set_tripwire() {
    if (strlen(input) > SMALL_INPUT) return;
    tripwire = stack_top - TRIPWIRE_DEPTH - reinterpret_cast<size_t>(stack_top) % sysconf(_SC_PAGESIZE);
    mprotect(tripwire, 1, PROT_NONE);
}

bool passes_tripwire(char* address) {
    if (!tripwire || address < tripwire || address >= tripwire + sysconf(_SC_PAGESIZE)) return false;
    static void* frames[ENDLESS_CALLS];
    if (backtrace(frames, ENDLESS_CALLS) == ENDLESS_CALLS) fail("stack", "stack overflow", 6);
    catch_signals();
    return !mprotect(tripwire, 1, PROT_READ | PROT_WRITE);
}
#else
void set_tripwire() {}
bool passes_tripwire(char*) { return false; }
#endif

void on_signal(int number, siginfo_t* cause, void*) {
    char* address = static_cast<char*>(cause->si_addr);
    if (number == SIGSEGV && passes_tripwire(address)) return;
    was_trapped = number != SIGABRT;
    size_t depth = stack_top - address;
    bool is_access = number == SIGSEGV || number == SIGBUS;
    // An overflow touches the memory just past the stack's end. Its innermost frame is a matter of chance.
    if (is_access && depth > STACK_BYTES - (1 << 20) && depth < 2 * STACK_BYTES) {
        fail("stack", "stack overflow", 5);
    }
    // Clang's library stops at a bad index in this way, with no words.
    if (number == SIGILL || number == SIGTRAP) fail("undefined", "a bad index, an empty container or the like");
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

// Forks for each input. It returns only in the process that is to run the code on `input`.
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
            if (!IS_PROGRAM) set_tripwire();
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

extern "C" {

void maze_escape_file(int line, const char* name) {
    fail_on(line, "file", name);
}

// These stand in for the sanitizer's library, which not every compiler comes with.
void __ubsan_handle_out_of_bounds(void* record, void* value) {
    const Indexing& at = *static_cast<Indexing*>(record);
    for (int unchecked : {MAZE_ESCAPE_UNCHECKED}) {
        if (unchecked == line_of(at.source)) return;
    }
    long long index = reinterpret_cast<long long>(value);
    if (at.index->width_and_sign == (5 << 1 | 1)) index = static_cast<int>(index);
    char text[300];
    int used = snprintf(text, sizeof text, "index %lld is out of range for ", index);
    for (const char* letter = at.array->name + 1; *letter && *letter != '\'' && used < 299; letter++) {
        if (*letter != ' ' || letter[1] != '[') text[used++] = *letter;
    }
    text[used] = 0;
    fail_on(line_of(at.source), "undefined", text);
}

void __ubsan_handle_divrem_overflow(void* record, void*, void*) {
    fail_on(line_of(*static_cast<Source*>(record)), "crash", "division by zero");
}

void __ubsan_handle_missing_return(void* record) {
    fail_on(line_of(*static_cast<Source*>(record)), "undefined", "a function ended without its return");
}

#ifdef __linux__
// Elsewhere the linker makes the stack large. Here it is told to start with this, and main gets a thread.
int __real_main(int count, char** arguments);

int __wrap_main(int, char** arguments) {
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    pthread_attr_setguardsize(&attributes, STACK_BYTES);  // So that no array reaches past it.
    auto enter = [](void* given) -> void* {
        char here;
        stack_top = &here;
        if (IS_PROGRAM) catch_signals(), set_tripwire();
        exit(__real_main(1, static_cast<char**>(given)));
    };
    pthread_t thread;
    if (pthread_create(&thread, &attributes, enter, arguments)) return __real_main(1, arguments);
    return pthread_join(thread, nullptr);
}
#endif

}  // extern "C"

#ifdef __GLIBCXX__
// GCC's library calls this when one of its checks fails.
namespace std {
void __glibcxx_assert_fail(const char*, int, const char*, const char* condition) noexcept {
    const char* text = condition ? condition : "unreachable code";
    if (strstr(text, "empty()")) text = "an element was taken from an empty container";
    else if (strstr(text, "size()") || strstr(text, "_Nm")) text = "an index is out of range for its container";
    fail("undefined", text);
}
}  // namespace std
#endif

#ifdef MAZE_ESCAPE_PROGRAM
__attribute__((constructor(101))) static void before_main() {
    serve();
}
#else
int main() {
    serve();
    const char* result = maze_escape_call(input);
    std::cout.flush();
    fflush(stdout);
    finish_with(result);
}
#endif
