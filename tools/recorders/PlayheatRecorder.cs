// Records a playtest for Playheat, in Unity. Add it to the player, beside its collider or CharacterController.
// Page Up marks a liked moment and Page Down a disliked one. docs/recorders.md has the rest.
using System;
using System.Globalization;
using System.IO;
using UnityEngine;
using UnityEngine.SceneManagement;
#if ENABLE_INPUT_SYSTEM
using UnityEngine.InputSystem;
#endif

public class PlayheatRecorder : MonoBehaviour
{
    [Tooltip("The name of the level's exported file, without its extension. If empty, the scene's name.")]
    public string map = "";
    public string[] events = { "kills", "deaths" };
    public bool alive = true;

    const float SecondsBetweenRows = 0.25f;
    StreamWriter log;
    string playthrough, player;
    int[] counts;
    float nextRow, feetBelowPivot;
    bool asking;

    /// <summary>Call it when one of the events happens.</summary>
    public void Count(string eventName)
    {
        int index = Array.IndexOf(events, eventName);
        if (index >= 0 && counts != null) counts[index]++;
    }

    /// <summary>1 for a liked moment, and -1 for a disliked one.</summary>
    public void Mark(int feeling) => WriteRow(feeling > 0 ? "1" : "-1", "");

    /// <summary>Call it when the level ends. The keys 1 to 5 then rate it.</summary>
    public void AskForRating()
    {
        WriteRow("", "");
        asking = true;
    }

    /// <summary>From 1 to 5. It ends the recording.</summary>
    public void Rate(int stars)
    {
        WriteRow("", stars.ToString(CultureInfo.InvariantCulture));
        asking = false;
        OnDestroy();
    }

    void Start()
    {
        // A random name that stays on this computer, so that one tester's playthroughs are known to be one person's.
        player = PlayerPrefs.GetString("PlayheatPlayer", "tester-" + Guid.NewGuid().ToString("N").Substring(0, 8));
        PlayerPrefs.SetString("PlayheatPlayer", player);
        playthrough = "play-" + Guid.NewGuid().ToString("N");
        if (string.IsNullOrEmpty(map)) map = SceneManager.GetActiveScene().name;
        counts = new int[events.Length];
        // Measured once, since a game may turn the collider off while the player is dead.
        if (TryGetComponent(out Collider body) && body.enabled) feetBelowPivot = transform.position.y - body.bounds.min.y;

        string folder = Path.Combine(Application.persistentDataPath, "playheat", "telemetry");
        Directory.CreateDirectory(folder);
        log = new StreamWriter(Path.Combine(folder, playthrough + ".csv")) { AutoFlush = true };
        log.Write("playthrough,map,player,time,x,y,z,alive,feeling,rating");
        foreach (string eventName in events) log.Write("," + eventName);
        log.WriteLine();
    }

    void Update()
    {
#if ENABLE_INPUT_SYSTEM
        bool Pressed(Key key) => Keyboard.current != null && Keyboard.current[key].wasPressedThisFrame;
        var (like, dislike, one) = (Key.PageUp, Key.PageDown, Key.Digit1);
#else
        bool Pressed(KeyCode key) => Input.GetKeyDown(key);
        var (like, dislike, one) = (KeyCode.PageUp, KeyCode.PageDown, KeyCode.Alpha1);
#endif
        if (Pressed(like)) Mark(1);
        if (Pressed(dislike)) Mark(-1);
        for (int stars = 1; asking && stars <= 5; stars++)
            if (Pressed(one + (stars - 1))) Rate(stars);
        if (!asking && Time.timeSinceLevelLoad >= nextRow) WriteRow("", "");
    }

    void OnGUI()
    {
        if (asking) GUI.Box(new Rect(20, 20, 460, 26), "How much did you enjoy that? Press 1 (not at all) to 5 (very much).");
    }

    void WriteRow(string feeling, string rating)
    {
        if (log == null) return;
        Vector3 at = transform.position;
        // glTF exporters negate x. The invariant culture keeps decimal points in every language.
        log.Write(string.Format(CultureInfo.InvariantCulture, "{0},\"{1}\",{2},{3:F3},{4:F2},{5:F2},{6:F2},{7},{8},{9}",
            playthrough, map, player, Time.timeSinceLevelLoad, -at.x, at.y - feetBelowPivot, at.z, alive ? 1 : 0, feeling, rating));
        foreach (int count in counts) log.Write("," + count);
        log.WriteLine();
        Array.Clear(counts, 0, counts.Length);
        nextRow = Time.timeSinceLevelLoad + SecondsBetweenRows;
    }

    void OnDestroy()
    {
        log?.Dispose();
        log = null;
    }
}
