/* The store under the locking rules of NFS and SMB, as flock(2) gives them. No server is at hand,
 * so this program has a flock() and a pwrite() of its own that refuse what those would. */

#include "store-support.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/syscall.h>
#include <unistd.h>

static guint n_refusals;

static int
refuse (int reason)
{
  n_refusals++;
  errno = reason;
  return -1;
}

/* NFS: an exclusive lock needs a descriptor that is open for writing. */
int
flock (int fd, int operation)
{
  if ((operation & LOCK_EX) != 0 && (fcntl (fd, F_GETFL) & O_ACCMODE) == O_RDONLY)
    return refuse (EBADF);

  return (int) syscall (SYS_flock, fd, operation);
}

static gboolean
holds_lock (int fd)
{
  g_autofree char *path = g_strdup_printf ("/proc/self/fdinfo/%d", fd);
  g_autofree char *info = NULL;

  return g_file_get_contents (path, &info, NULL, NULL) && strstr (info, "FLOCK") != NULL;
}

/* SMB: a locked file takes writes only through the descriptor that locked it. */
ssize_t
pwrite (int fd, const void *bytes, size_t size, off_t offset)
{
  if (!holds_lock (fd))
    return refuse (EACCES);

  return lseek (fd, offset, SEEK_SET) < 0 ? -1 : write (fd, bytes, size);
}

static void
test_one_descriptor_locks_and_writes (void)
{
  BcJournal *journal = store_begin ("U");

  bc_journal_free (journal);
  journal = store_resume (NO_ERROR);
  g_assert_null (store_resume (NO_ERROR));

  g_assert_true (store_send (journal, "DD"));
  g_assert_true (store_file (journal, NULL));
  store_assert_history (1, 0);
  g_assert_cmpuint (n_refusals, ==, 0);

  /* The stand-ins are really in the way. */
  g_assert_cmpint (pwrite (STDIN_FILENO, "", 0, 0), ==, -1);
  g_assert_cmpuint (n_refusals, ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  test_add ("/network/one-descriptor-locks-and-writes", test_one_descriptor_locks_and_writes);

  return test_run ();
}
