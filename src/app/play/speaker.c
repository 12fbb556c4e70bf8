#include "app/play/speaker.h"

#include "session/play/mixer.h"

#include <gst/gst.h>

/* pulsesink also speaks to PipeWire. autoaudiosink would go on to try JACK and OSS, which complain
 * on standard error. The short buffer keeps a sound close to its picture. */
#define PIPELINE                                                                                   \
    "appsrc name=source format=time "                                                              \
    "caps=audio/x-raw,format=%s,layout=interleaved,channels=1,rate=%d ! "                          \
    "pulsesink sync=false buffer-time=60000 latency-time=15000"

enum { CHUNK_SAMPLES = 512, LINGER_SECONDS = 8, RETRY_SECONDS = 5 };

struct PmSpeaker {
    GThread *thread;
    GAsyncQueue *cues; /* of PmCue; the speaker itself asks the thread to end */
    GMutex lock;       /* for the mixer, which GStreamer's thread reads */
    PmMixer mixer;
};

static void feed(GstElement *source, guint wanted, PmSpeaker *speaker)
{
    gint16 *samples = g_new(gint16, CHUNK_SAMPLES);
    g_mutex_lock(&speaker->lock);
    pm_mixer_fill(&speaker->mixer, samples, CHUNK_SAMPLES);
    g_mutex_unlock(&speaker->lock);
    GstBuffer *buffer = gst_buffer_new_wrapped(samples, CHUNK_SAMPLES * sizeof *samples);
    GstFlowReturn flow = GST_FLOW_OK;
    g_signal_emit_by_name(source, "push-buffer", buffer, &flow);
    gst_buffer_unref(buffer);
}

/* NULL if a plug-in is missing. */
static GstElement *make_pipeline(PmSpeaker *speaker)
{
    g_autofree char *text = g_strdup_printf(
        PIPELINE, G_BYTE_ORDER == G_LITTLE_ENDIAN ? "S16LE" : "S16BE", PM_SAMPLE_RATE);
    g_autoptr(GError) error = NULL;
    if (!gst_init_check(NULL, NULL, &error))
        return NULL;
    GstElement *pipeline = gst_parse_launch_full(text, NULL, GST_PARSE_FLAG_FATAL_ERRORS, &error);
    if (!pipeline)
        return NULL;
    g_autoptr(GstElement) source = gst_bin_get_by_name(GST_BIN(pipeline), "source");
    g_signal_connect(source, "need-data", G_CALLBACK(feed), speaker);
    return gst_object_ref_sink(pipeline);
}

/* As when the sound server has gone. */
static gboolean has_failed(GstElement *pipeline)
{
    g_autoptr(GstBus) bus = gst_element_get_bus(pipeline);
    g_autoptr(GstMessage) message = gst_bus_pop_filtered(bus, GST_MESSAGE_ERROR);
    return message != NULL;
}

static void stop(PmSpeaker *speaker, GstElement *pipeline)
{
    if (pipeline)
        gst_element_set_state(pipeline, GST_STATE_NULL);
    speaker->mixer = (PmMixer){0};
}

/* Returns whether it is playing. */
static gboolean sound(PmSpeaker *speaker, GstElement *pipeline, PmCue cue)
{
    if (has_failed(pipeline))
        stop(speaker, pipeline);
    g_mutex_lock(&speaker->lock);
    pm_mixer_add(&speaker->mixer, cue);
    g_mutex_unlock(&speaker->lock);
    if (gst_element_set_state(pipeline, GST_STATE_PLAYING) != GST_STATE_CHANGE_FAILURE)
        return TRUE;
    stop(speaker, pipeline);
    return FALSE;
}

static void *work(void *data)
{
    PmSpeaker *speaker = data;
    g_autoptr(GstElement) pipeline = make_pipeline(speaker);
    gboolean playing = FALSE;
    gint64 next_try = 0;
    for (;;) {
        void *message =
            playing ? g_async_queue_timeout_pop(speaker->cues, LINGER_SECONDS * G_TIME_SPAN_SECOND)
                    : g_async_queue_pop(speaker->cues);
        if (message == speaker)
            break;
        g_autofree PmCue *cue = message;
        if (!cue) {
            stop(speaker, pipeline);
            playing = FALSE;
        } else if (pipeline && g_get_monotonic_time() >= next_try) {
            playing = sound(speaker, pipeline, *cue);
            next_try = playing ? 0 : g_get_monotonic_time() + RETRY_SECONDS * G_TIME_SPAN_SECOND;
        }
    }
    stop(speaker, pipeline);
    return NULL;
}

PmSpeaker *pm_speaker_new(void)
{
    PmSpeaker *speaker = g_new0(PmSpeaker, 1);
    speaker->cues = g_async_queue_new();
    g_mutex_init(&speaker->lock);
    return speaker;
}

void pm_speaker_free(PmSpeaker *speaker)
{
    if (speaker->thread) {
        g_async_queue_push(speaker->cues, speaker);
        g_thread_join(speaker->thread);
    }
    g_async_queue_unref(speaker->cues);
    g_mutex_clear(&speaker->lock);
    g_free(speaker);
}

void pm_speaker_play(PmSpeaker *speaker, PmCue cue)
{
    if (!speaker->thread)
        speaker->thread = g_thread_new("speaker", work, speaker);
    g_async_queue_push(speaker->cues, g_memdup2(&cue, sizeof cue));
}
