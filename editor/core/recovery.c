#include "core/recovery.h"

#include "base/signals.h"
#include "format/file.h"
#include "format/pack-json.h"

#include <fcntl.h>
#include <gio/gio.h>
#include <glib/gstdio.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

/* Each copy is two files: the pack, and a note of where it came from, which also bears the lock. */
#define PACK_ENDING ".playfield.json"
#define NOTE_ENDING ".origin"

enum {
    DELAY_MS = 1000
};

struct PfOrphan {
    char *pack_path, *note_path;
    int lock;
    char *note; /* the stamp of the origin, a line break and its path; or empty */
};

struct _PfRecovery {
    GObject parent_instance;
    PfDocument *document;
    guint timer;
    bool is_writing;
    bool is_needless; /* what is being written has since been saved or undone */
    PfPack *copied;   /* the last that was sent to be written */

    GMutex files_lock; /* guards the rest, and the files */
    PfOrphan copy;
    PfPack *wanted; /* NULL if there is nothing to write */
};

G_DEFINE_FINAL_TYPE(PfRecovery, pf_recovery, G_TYPE_OBJECT)

static char *find_folder(void)
{
    return g_build_filename(g_get_user_state_dir(), "playfield", "recovery", NULL);
}

static PfOrphan copy_named(const char *name)
{
    g_autofree char *folder = find_folder();
    g_autofree char *stem = g_build_filename(folder, name, NULL);
    return (PfOrphan){g_strconcat(stem, PACK_ENDING, NULL), g_strconcat(stem, NOTE_ENDING, NULL),
                      -1, NULL};
}

static void unlock(PfOrphan *copy)
{
    if (copy->lock >= 0)
        close(copy->lock);
    copy->lock = -1;
}

static void copy_clear(PfOrphan *copy)
{
    unlock(copy);
    g_free(copy->pack_path);
    g_free(copy->note_path);
    g_free(copy->note);
}

static bool take_lock(PfOrphan *copy)
{
    copy->lock = g_open(copy->note_path, O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
    return copy->lock >= 0 && flock(copy->lock, LOCK_EX | LOCK_NB) == 0;
}

void pf_orphan_delete(const PfOrphan *orphan)
{
    g_unlink(orphan->pack_path);
    g_unlink(orphan->note_path);
}

/* The origin cannot change without a save or a reset, and those delete the copy. */
static bool begin_copy(PfOrphan *copy)
{
    g_autofree char *folder = find_folder();

    if (g_mkdir_with_parents(folder, S_IRWXU) == 0 && take_lock(copy) &&
        write(copy->lock, copy->note, strlen(copy->note)) >= 0)
        return true;
    unlock(copy);
    return false;
}

static bool write_wanted(PfRecovery *self, GError **error)
{
    g_mutex_lock(&self->files_lock);
    g_autoptr(PfPack) pack = g_steal_pointer(&self->wanted);
    if (pack != NULL && self->copy.lock < 0)
        begin_copy(&self->copy); /* if that fails, so does the save, which tells why */
    const bool is_written = pack == NULL || pf_pack_save(pack, self->copy.pack_path, error);
    g_mutex_unlock(&self->files_lock);
    return is_written;
}

static char *note_for(const char *stamp, const char *origin)
{
    return origin != NULL ? g_strconcat(stamp != NULL ? stamp : "", "\n", origin, NULL)
                          : g_strdup("");
}

static void want_current_pack(PfRecovery *self)
{
    pf_pack_assign(&self->copied, pf_document_pack(self->document));
    g_mutex_lock(&self->files_lock);
    pf_pack_assign(&self->wanted, self->copied);
    g_free(self->copy.note);
    self->copy.note = note_for(pf_document_stamp(self->document), pf_document_path(self->document));
    g_mutex_unlock(&self->files_lock);
}

static void work(GTask *task, void *source, void *data G_GNUC_UNUSED,
                 GCancellable *cancellable G_GNUC_UNUSED)
{
    g_autoptr(GError) error = NULL;
    if (!write_wanted(source, &error))
        g_message("%s", error->message);
    g_task_return_boolean(task, TRUE);
}

static void follow_document(PfRecovery *self);

static void on_written(GObject *source, GAsyncResult *result G_GNUC_UNUSED,
                       void *data G_GNUC_UNUSED)
{
    PF_RECOVERY(source)->is_writing = false;
    follow_document(PF_RECOVERY(source));
}

static void on_timer(void *data)
{
    PfRecovery *self = data;
    self->timer = 0;
    self->is_writing = true;
    want_current_pack(self);
    g_autoptr(GTask) task = g_task_new(self, NULL, on_written, NULL);
    g_task_run_in_thread(task, work);
}

static void drop_copy(PfRecovery *self)
{
    g_clear_handle_id(&self->timer, g_source_remove);
    if (self->copied == NULL)
        return;
    pf_pack_assign(&self->copied, NULL);
    g_mutex_lock(&self->files_lock);
    pf_pack_assign(&self->wanted, NULL);
    pf_orphan_delete(&self->copy);
    unlock(&self->copy);
    g_mutex_unlock(&self->files_lock);
}

/* A large copy takes a while to write, so only closing a pack waits for that. */
static void follow_document(PfRecovery *self)
{
    self->is_needless |= !pf_document_is_modified(self->document);
    if (self->is_writing)
        return;
    if (self->is_needless)
        drop_copy(self);
    self->is_needless = false;
    if (pf_document_is_modified(self->document) && self->timer == 0 &&
        pf_document_pack(self->document) != self->copied)
        self->timer = g_timeout_add_once(DELAY_MS, on_timer, self);
}

PfRecovery *pf_recovery_new(PfDocument *document)
{
    PfRecovery *self = g_object_new(PF_TYPE_RECOVERY, NULL);
    self->document = g_object_ref(document);
    pf_follow(document, "reset", drop_copy, self);
    pf_follow(document, "changed", follow_document, self);
    return self;
}

/* Names begin with the time, so the newest sorts last. */
static int newest_first(const void *a, const void *b)
{
    return strcmp(*(char *const *)b, *(char *const *)a);
}

static GPtrArray *list_copies(void)
{
    g_autofree char *path = find_folder();
    g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    for (const char *name; folder != NULL && (name = g_dir_read_name(folder)) != NULL;) {
        if (g_str_has_suffix(name, PACK_ENDING))
            g_ptr_array_add(names, g_strndup(name, strlen(name) - strlen(PACK_ENDING)));
    }
    g_ptr_array_sort(names, newest_first);
    return names;
}

PfOrphan *pf_orphan_claim(void)
{
    g_autoptr(GPtrArray) names = list_copies();
    for (size_t i = 0; i < names->len; i++) {
        g_autoptr(PfOrphan) orphan = g_new(PfOrphan, 1);
        *orphan = copy_named(names->pdata[i]);
        if (take_lock(orphan) && g_file_get_contents(orphan->note_path, &orphan->note, NULL, NULL))
            return g_steal_pointer(&orphan);
    }
    return NULL;
}

void pf_orphan_free(PfOrphan *orphan)
{
    copy_clear(orphan);
    g_free(orphan);
}

const char *pf_orphan_origin(const PfOrphan *orphan)
{
    const char *line_end = strchr(orphan->note, '\n');
    return line_end != NULL ? line_end + 1 : NULL;
}

bool pf_recovery_restore(PfRecovery *self, const PfOrphan *orphan, GError **error)
{
    g_autoptr(PfPack) work_left = pf_pack_load(orphan->pack_path, error);
    if (work_left == NULL)
        return false;

    /* A file that has changed since must not be saved over unasked, so the work leaves it. */
    const char *origin = pf_orphan_origin(orphan);
    g_autofree char *stamp = origin != NULL ? pf_file_stamp(origin) : NULL;
    g_autofree char *note = note_for(stamp, origin);
    g_autoptr(PfPack) on_disk =
        stamp != NULL && g_str_equal(note, orphan->note) ? pf_pack_load(origin, NULL) : NULL;
    g_autoptr(PfPack) nothing = pf_pack_new();
    pf_document_reset(self->document, on_disk != NULL ? on_disk : nothing,
                      on_disk != NULL ? origin : NULL);
    pf_document_commit(self->document, work_left, 0, NULL);

    /* The old copy goes only once the work is safe in a new one. */
    if (pf_document_is_modified(self->document))
        want_current_pack(self);
    if (write_wanted(self, NULL))
        pf_orphan_delete(orphan);
    return true;
}

static void pf_recovery_finalize(GObject *object)
{
    PfRecovery *self = PF_RECOVERY(object);
    g_clear_handle_id(&self->timer, g_source_remove);
    pf_pack_assign(&self->copied, NULL);
    pf_pack_assign(&self->wanted, NULL);
    copy_clear(&self->copy);
    g_mutex_clear(&self->files_lock);
    g_object_unref(self->document);
    G_OBJECT_CLASS(pf_recovery_parent_class)->finalize(object);
}

static void pf_recovery_class_init(PfRecoveryClass *class)
{
    G_OBJECT_CLASS(class)->finalize = pf_recovery_finalize;
}

static void pf_recovery_init(PfRecovery *self)
{
    g_autofree char *name =
        g_strdup_printf("%020" G_GINT64_FORMAT "-%08x", g_get_real_time(), g_random_int());
    g_mutex_init(&self->files_lock);
    self->copy = copy_named(name);
}
