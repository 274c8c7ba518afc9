/* Reloads a document when its file is changed from outside, as a step that can be undone. The file
 * is read on a worker. While there is unsaved work it does nothing: pf_document_is_outdated() then
 * tells of the conflict.
 *
 * Signals:
 *   reloaded */
#pragma once

#include "core/document.h"

#define PF_TYPE_FOLLOWER (pf_follower_get_type())
G_DECLARE_FINAL_TYPE(PfFollower, pf_follower, PF, FOLLOWER, GObject)

PfFollower *pf_follower_new(PfDocument *document);
