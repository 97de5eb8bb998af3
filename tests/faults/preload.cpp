// Preloaded into a program, it breaks the Nth call that changes a file under GYNSEG_FAULT_FOLDER.
// GYNSEG_FAULT is "KIND N":
//   kill      the process dies, after half of a write
//   full      that write and every later one find no space
//   io        that call alone fails
//   sync      that sync and every later one fail
//   readonly  nothing can be opened for writing
// It makes the file GYNSEG_FAULT_SIGN when it strikes.
#undef _FORTIFY_SOURCE

#include <fcntl.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdarg>
#include <cstdlib>
#include <string>

namespace {

enum class Call { Write, Sync, Rename, Open };

std::string_view setting(const char* name)
{
    const char* value = std::getenv(name);
    return value ? value : "";
}

bool watched(std::string_view path)
{
    return !setting("GYNSEG_FAULT").empty() && path.starts_with(setting("GYNSEG_FAULT_FOLDER"));
}

bool watched(int file)
{
    std::array<char, 4096> path{};
    return readlink(("/proc/self/fd/" + std::to_string(file)).c_str(), path.data(),
                    path.size() - 1) > 0 &&
           watched(path.data());
}

template <typename Half>
bool fails(Call call, Half writeHalf)
{
    static std::atomic_long count = 0;
    const std::string_view fault = setting("GYNSEG_FAULT");
    const std::string_view kind = fault.substr(0, fault.find(' '));
    if ((kind == "readonly") != (call == Call::Open) || (kind == "full" && call != Call::Write) ||
        (kind == "sync" && call != Call::Sync))
        return false;
    const long late =
        ++count - std::strtol(fault.data() + kind.size(), nullptr,
                              10); // NOLINT(bugprone-suspicious-stringview-data-usage)
    if (late < 0 || (late > 0 && kind == "io"))
        return false;
    syscall(SYS_close, syscall(SYS_openat, AT_FDCWD, std::getenv("GYNSEG_FAULT_SIGN"),
                               O_CREAT | O_WRONLY, 0600));
    if (kind == "kill") {
        writeHalf();
        kill(getpid(), SIGKILL);
    }
    errno = kind == "full" ? ENOSPC : kind == "readonly" ? EROFS : EIO;
    return true;
}

bool fails(Call call)
{
    return fails(call, [] {});
}

int openFile(const char* path, int flags, va_list more)
{
    const bool makes = (flags & O_CREAT) != 0 || (flags & O_TMPFILE) == O_TMPFILE;
    const mode_t mode = makes ? va_arg(more, mode_t) : 0;
    if ((flags & O_ACCMODE) != O_RDONLY && watched(path) && fails(Call::Open))
        return -1;
    return int(syscall(SYS_openat, AT_FDCWD, path, flags, mode));
}

} // namespace

// NOLINTBEGIN(readability-identifier-naming)
extern "C" {

ssize_t write(int file, const void* bytes, size_t count)
{
    return watched(file) && fails(Call::Write, [&] { syscall(SYS_write, file, bytes, count / 2); })
               ? -1
               : syscall(SYS_write, file, bytes, count);
}

ssize_t pwrite64(int file, const void* bytes, size_t count, off64_t offset)
{
    return watched(file) && fails(Call::Write,
                                  [&] { syscall(SYS_pwrite64, file, bytes, count / 2, offset); })
               ? -1
               : syscall(SYS_pwrite64, file, bytes, count, offset);
}

ssize_t pwrite(int file, const void* bytes, size_t count, off_t offset)
{
    return pwrite64(file, bytes, count, offset);
}

int fsync(int file)
{
    return watched(file) && fails(Call::Sync) ? -1 : int(syscall(SYS_fsync, file));
}

int fdatasync(int file)
{
    return fsync(file);
}

int rename(const char* from, const char* to) noexcept
{
    return watched(to) && fails(Call::Rename)
               ? -1
               : int(syscall(SYS_renameat, AT_FDCWD, from, AT_FDCWD, to));
}

int unlink(const char* path) noexcept
{
    return watched(path) && fails(Call::Rename) ? -1
                                                : int(syscall(SYS_unlinkat, AT_FDCWD, path, 0));
}

int open64(const char* path, int flags, ...)
{
    va_list more;
    va_start(more, flags);
    const int file = openFile(path, flags, more);
    va_end(more);
    return file;
}

int open(const char* path, int flags, ...) __attribute__((alias("open64")));
}
// NOLINTEND(readability-identifier-naming)
