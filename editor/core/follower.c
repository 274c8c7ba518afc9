#include "core/follower.h"

#include "base/signals.h"
#include "format/watch.h"

struct _PfFollower {
    GObject parent_instance;
    PfDocument *document;
    char *path; /* that is watched */
    GFileMonitor *monitor;
};

G_DEFINE_FINAL_TYPE(PfFollower, pf_follower, G_TYPE_OBJECT)

static guint reloaded_signal;

/* A file that does not read may be only half written, and another event will follow. */
static void on_file_changed(PfFollower *self, GFile *file G_GNUC_UNUSED, GFile *other G_GNUC_UNUSED,
                            GFileMonitorEvent event)
{
    PfPack *before = pf_document_pack(self->document);
    if (event == G_FILE_MONITOR_EVENT_CHANGES_DONE_HINT &&
        !pf_document_is_modified(self->document) && pf_document_is_outdated(self->document) &&
        pf_document_reload(self->document, NULL) && pf_document_pack(self->document) != before)
        g_signal_emit(self, reloaded_signal, 0);
}

static void follow_document(PfFollower *self)
{
    if (g_strcmp0(self->path, pf_document_path(self->document)) == 0)
        return;
    g_free(self->path);
    self->path = g_strdup(pf_document_path(self->document));
    g_clear_object(&self->monitor);
    if (self->path == NULL)
        return;

    self->monitor = pf_file_watch(self->path);
    if (self->monitor != NULL)
        pf_follow(self->monitor, "changed", on_file_changed, self);
}

PfFollower *pf_follower_new(PfDocument *document)
{
    PfFollower *self = g_object_new(PF_TYPE_FOLLOWER, NULL);
    self->document = g_object_ref(document);
    pf_follow(document, "changed", follow_document, self);
    follow_document(self);
    return self;
}

static void pf_follower_finalize(GObject *object)
{
    PfFollower *self = PF_FOLLOWER(object);
    g_clear_object(&self->monitor);
    g_object_unref(self->document);
    g_free(self->path);
    G_OBJECT_CLASS(pf_follower_parent_class)->finalize(object);
}

static void pf_follower_class_init(PfFollowerClass *class)
{
    G_OBJECT_CLASS(class)->finalize = pf_follower_finalize;
    reloaded_signal = pf_signal_new("reloaded", PF_TYPE_FOLLOWER);
}

static void pf_follower_init(PfFollower *self G_GNUC_UNUSED)
{
}
