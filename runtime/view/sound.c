#include "view/sound.h"

#include "base/random.h"

#include <SDL.h>
#include <math.h>

enum {
    RATE = 44100,
    BUFFER_SAMPLES = 512,
    N_VOICES = 8,
    MAX_NOTES = 4,
    LINGER_MS = 1000,
};

typedef struct {
    float notes[MAX_NOTES]; /* Hz, played one after another; 0 ends them */
    float note_seconds;
    float glide; /* the pitch at a note's end, as a share of that at its start */
    float noise; /* the share of hiss */
    float volume;
} Effect;

static const Effect effects[PF_N_EVENT_TYPES] = {
    [PF_EVENT_BOUNCE] = {{294}, 0.09F, 1.15F, 0, 0.5F},
    [PF_EVENT_KNOCK] = {{196}, 0.05F, 0.8F, 0.25F, 0.4F},
    [PF_EVENT_BREAK] = {{784}, 0.08F, 1.2F, 0.1F, 0.35F},
    [PF_EVENT_BLAST] = {{110}, 0.3F, 0.4F, 0.7F, 0.5F},
    [PF_EVENT_SHOT] = {{1320}, 0.07F, 0.45F, 0.1F, 0.18F},
    [PF_EVENT_COLLECT] = {{659, 988}, 0.07F, 1, 0, 0.35F},
    [PF_EVENT_WARP] = {{330}, 0.16F, 3, 0, 0.3F},
    [PF_EVENT_LAP] = {{587, 880}, 0.12F, 1, 0, 0.4F},
    [PF_EVENT_MISHAP] = {{247, 165}, 0.2F, 0.7F, 0.2F, 0.5F},
    [PF_EVENT_VICTORY] = {{523, 659, 784, 1047}, 0.13F, 1, 0, 0.4F},
};

typedef struct {
    const Effect *effect; /* NULL while it is silent */
    int32_t sample;
    float phase; /* in turns */
} Voice;

struct PfSound {
    bool is_open; /* also if that failed, so that it is not tried at every frame */
    SDL_AudioDeviceID device;
    guint closing;
    /* The rest belongs to SDL's thread, or to whoever has locked the device. */
    Voice voices[N_VOICES];
    size_t next_voice;
    PfRandom hiss;
};

static float next_sample(Voice *voice, PfRandom *hiss)
{
    const Effect *effect = voice->effect;
    const float notes_played = (float)voice->sample++ / RATE / effect->note_seconds;
    const int note = (int)notes_played;
    if (note >= MAX_NOTES || effect->notes[note] == 0) {
        voice->effect = NULL;
        return 0;
    }
    const float age = notes_played - (float)note;
    voice->phase = fmodf(voice->phase + effect->notes[note] * powf(effect->glide, age) / RATE, 1);
    const float triangle = 4 * fabsf(voice->phase - 0.5F) - 1;
    const float noise = (float)pf_random_between(hiss, -1000, 1000) / 1000;
    const float envelope =
        MIN(age * 30, 1) * (1 - age); /* a short rise, so that it does not click */
    return (triangle + (noise - triangle) * effect->noise) * envelope * effect->volume;
}

static void mix(void *data, Uint8 *stream, int size)
{
    PfSound *sound = data;
    int16_t *samples = (int16_t *)(void *)stream;
    for (size_t i = 0; i < (size_t)size / sizeof *samples; i++) {
        float sum = 0;
        for (Voice *voice = sound->voices; voice < sound->voices + N_VOICES; voice++)
            sum += voice->effect != NULL ? next_sample(voice, &sound->hiss) : 0;
        samples[i] = (int16_t)(tanhf(sum) * INT16_MAX);
    }
}

static void open_device(PfSound *sound)
{
    const SDL_AudioSpec wanted = {.freq = RATE,
                                  .format = AUDIO_S16SYS,
                                  .channels = 1,
                                  .samples = BUFFER_SAMPLES,
                                  .callback = mix,
                                  .userdata = sound};
    sound->is_open = true;
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    if (SDL_WasInit(SDL_INIT_AUDIO) != 0 || SDL_InitSubSystem(SDL_INIT_AUDIO) == 0)
        sound->device = SDL_OpenAudioDevice(NULL, 0, &wanted, NULL, 0);
    if (sound->device != 0)
        SDL_PauseAudioDevice(sound->device, 0);
}

static void close_device(void *data)
{
    PfSound *sound = data;
    if (sound->device != 0)
        SDL_CloseAudioDevice(sound->device);
    if (sound->is_open)
        SDL_Quit(); /* its sound server's thread would go on waking */
    *sound = (PfSound){0};
}

PfSound *pf_sound_new(void)
{
    return g_new0(PfSound, 1);
}

void pf_sound_free(PfSound *sound)
{
    g_clear_handle_id(&sound->closing, g_source_remove);
    close_device(sound);
    g_free(sound);
}

void pf_sound_set_wanted(PfSound *sound, bool is_wanted)
{
    if (is_wanted) {
        g_clear_handle_id(&sound->closing, g_source_remove);
        if (!sound->is_open)
            open_device(sound);
    } else if (sound->device != 0 && sound->closing == 0) {
        sound->closing = g_timeout_add_once(LINGER_MS, close_device, sound);
    }
}

void pf_sound_play(PfSound *sound, PfEventType type)
{
    if (sound->device == 0)
        return;
    SDL_LockAudioDevice(sound->device);
    sound->voices[sound->next_voice] = (Voice){.effect = &effects[type]};
    sound->next_voice = (sound->next_voice + 1) % N_VOICES;
    SDL_UnlockAudioDevice(sound->device);
}
