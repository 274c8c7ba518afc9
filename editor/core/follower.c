#include "core/follower.h"

#include "base/signals.h"
#include "engine/errand.h"
#include "format/watch.h"

struct _PfFollower {
    GObject parent_instance;
    PfDocument *document;
    char *path; /* that is watched */
    GFileMonitor *monitor;
    PfErrand *errand;
};

G_DEFINE_FINAL_TYPE(PfFollower, pf_follower, G_TYPE_OBJECT)

static guint reloaded_signal;

typedef struct {
    char *path;
    char *old_stamp; /* the document's, when the job was sent */
    PfEdition *edition;
} Job;

/* A file that does not read may be only half written, and another event will follow. */
static void read_file(void *data, const atomic_bool *recalled G_GNUC_UNUSED)
{
    Job *job = data;
    job->edition = pf_edition_read(job->path, NULL);
}

static void look_at_file(PfFollower *self);

static void take_edition(void *owner, void *data)
{
    PfFollower *self = owner;
    const Job *job = data;
    if (job->edition == NULL || pf_document_is_modified(self->document))
        return;
    if (g_strcmp0(job->old_stamp, pf_document_stamp(self->document)) != 0) {
        look_at_file(self); /* it was saved or reloaded meanwhile, so this may be the older */
        return;
    }
    g_autoptr(PfPack) before = pf_pack_ref(pf_document_pack(self->document));
    pf_document_reload(self->document, job->edition);
    if (pf_document_pack(self->document) != before)
        g_signal_emit(self, reloaded_signal, 0);
}

static void job_free(void *data)
{
    Job *job = data;
    g_free(job->path);
    g_free(job->old_stamp);
    g_clear_pointer(&job->edition, pf_edition_free);
    g_free(job);
}

static void look_at_file(PfFollower *self)
{
    if (pf_document_is_modified(self->document) || !pf_document_is_outdated(self->document))
        return;
    Job *job = g_new(Job, 1);
    *job = (Job){g_strdup(self->path), g_strdup(pf_document_stamp(self->document)), NULL};
    pf_errand_send(self->errand, job);
}

static void on_file_changed(PfFollower *self, GFile *file G_GNUC_UNUSED, GFile *other G_GNUC_UNUSED,
                            GFileMonitorEvent event)
{
    if (event == G_FILE_MONITOR_EVENT_CHANGES_DONE_HINT)
        look_at_file(self);
}

static void follow_document(PfFollower *self)
{
    if (g_strcmp0(self->path, pf_document_path(self->document)) == 0)
        return;
    g_free(self->path);
    self->path = g_strdup(pf_document_path(self->document));
    g_clear_object(&self->monitor);
    pf_errand_recall(self->errand);
    if (self->path == NULL)
        return;

    self->monitor = pf_file_watch(self->path);
    if (self->monitor != NULL)
        pf_follow(self->monitor, "changed", on_file_changed, self);
    look_at_file(self); /* nothing watched it while it was being read */
}

PfFollower *pf_follower_new(PfDocument *document)
{
    static const PfErrandPlan plan = {read_file, take_edition, job_free};
    PfFollower *self = g_object_new(PF_TYPE_FOLLOWER, NULL);
    self->errand = pf_errand_new(&plan, self);
    self->document = g_object_ref(document);
    pf_follow(document, "changed", follow_document, self);
    follow_document(self);
    return self;
}

static void pf_follower_finalize(GObject *object)
{
    PfFollower *self = PF_FOLLOWER(object);
    g_clear_object(&self->monitor);
    pf_errand_free(self->errand);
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
