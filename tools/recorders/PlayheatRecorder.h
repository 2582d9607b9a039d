// Records a playtest for Playheat, in Unreal. Put this in your module's Source folder, and add the component to the
// player's pawn. Page Up marks a liked moment and Page Down a disliked one. docs/recorders.md has the rest.
#pragma once

#include "CoreMinimal.h"
#include "Components/ActorComponent.h"
#include "Engine/Engine.h"
#include "Engine/World.h"
#include "GameFramework/Pawn.h"
#include "GameFramework/PlayerController.h"
#include "HAL/FileManager.h"
#include "InputCoreTypes.h"
#include "Kismet/GameplayStatics.h"
#include "Misc/FileHelper.h"
#include "Misc/Paths.h"
#include "PlayheatRecorder.generated.h"

UCLASS(ClassGroup = (Playtest), meta = (BlueprintSpawnableComponent))
class UPlayheatRecorder : public UActorComponent
{
	GENERATED_BODY()

public:
	/** The name of the level's exported file, without its extension. If empty, the level's name. */
	UPROPERTY(EditAnywhere, Category = "Playheat")
	FString Map;

	UPROPERTY(EditAnywhere, Category = "Playheat")
	TArray<FString> Events;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Playheat")
	bool bAlive = true;

	UPlayheatRecorder()
	{
		PrimaryComponentTick.bCanEverTick = true;
		Events = {TEXT("kills"), TEXT("deaths")};
	}

	/** Call it when one of the events happens. */
	UFUNCTION(BlueprintCallable, Category = "Playheat")
	void Count(const FString& Event) { ++Counts.FindOrAdd(Event); }

	/** 1 for a liked moment, and -1 for a disliked one. */
	UFUNCTION(BlueprintCallable, Category = "Playheat")
	void Mark(int32 Feeling) { WriteRow(Feeling > 0 ? TEXT("1") : TEXT("-1"), TEXT("")); }

	/** Call it when the level ends. The keys 1 to 5 then rate it. */
	UFUNCTION(BlueprintCallable, Category = "Playheat")
	void AskForRating()
	{
		WriteRow(TEXT(""), TEXT(""));
		bAsking = true;
	}

	/** From 1 to 5. It ends the recording. */
	UFUNCTION(BlueprintCallable, Category = "Playheat")
	void Rate(int32 Stars)
	{
		WriteRow(TEXT(""), *FString::FromInt(Stars));
		bAsking = false;
		LogPath.Empty();
	}

	virtual void BeginPlay() override
	{
		Super::BeginPlay();
		const FString Folder = FPaths::ProjectSavedDir() / TEXT("playheat");
		// A random name that stays on this computer, so that one tester's playthroughs are known to be one person's.
		const FString NamePath = FPaths::ProjectSavedDir() / TEXT("playheat-player.txt");
		if (!FFileHelper::LoadFileToString(Tester, *NamePath))
		{
			Tester = TEXT("tester-") + FGuid::NewGuid().ToString().Left(8);
			FFileHelper::SaveStringToFile(Tester, *NamePath);
		}
		Playthrough = TEXT("play-") + FGuid::NewGuid().ToString();
		if (Map.IsEmpty()) Map = UGameplayStatics::GetCurrentLevelName(this);
		LogPath = Folder / TEXT("telemetry") / (Playthrough + TEXT(".csv"));
		FString Header = TEXT("playthrough,map,player,time,x,y,z,alive,feeling,rating");
		for (const FString& Event : Events) Header += TEXT(",") + Event;
		Append(Header);
	}

	virtual void TickComponent(float DeltaTime, ELevelTick TickType, FActorComponentTickFunction* Function) override
	{
		Super::TickComponent(DeltaTime, TickType, Function);
		const APawn* Pawn = GetOwner<APawn>();
		if (const APlayerController* Keys = Pawn ? Pawn->GetController<APlayerController>() : nullptr)
		{
			if (Keys->WasInputKeyJustPressed(EKeys::PageUp)) Mark(1);
			if (Keys->WasInputKeyJustPressed(EKeys::PageDown)) Mark(-1);
			const FKey Digits[] = {EKeys::One, EKeys::Two, EKeys::Three, EKeys::Four, EKeys::Five};
			for (int32 Stars = 1; bAsking && Stars <= 5; ++Stars)
				if (Keys->WasInputKeyJustPressed(Digits[Stars - 1])) Rate(Stars);
		}
		if (bAsking && GEngine)
		{
			GEngine->AddOnScreenDebugMessage(static_cast<int32>(GetUniqueID()), 0.1f, FColor::White,
				TEXT("How much did you enjoy that? Press 1 (not at all) to 5 (very much)."));
		}
		if (!bAsking && GetWorld()->GetTimeSeconds() >= NextRow) WriteRow(TEXT(""), TEXT(""));
	}

private:
	void WriteRow(const TCHAR* Feeling, const TCHAR* Rating)
	{
		if (LogPath.IsEmpty()) return;
		// An actor's location is the centre of its capsule. The glTF exporter swaps y and z, and writes metres.
		const FVector Feet = (GetOwner()->GetActorLocation() - FVector(0, 0, GetOwner()->GetSimpleCollisionHalfHeight())) * 0.01;
		const double Time = GetWorld()->GetTimeSeconds();
		FString Row = FString::Printf(TEXT("%s,\"%s\",%s,%.3f,%.2f,%.2f,%.2f,%d,%s,%s"),
			*Playthrough, *Map, *Tester, Time, Feet.X, Feet.Z, Feet.Y, bAlive ? 1 : 0, Feeling, Rating);
		for (const FString& Event : Events) Row += TEXT(",") + FString::FromInt(Counts.FindRef(Event));
		Append(Row);
		Counts.Reset();
		NextRow = Time + 0.25;
	}

	void Append(const FString& Line) const
	{
		FFileHelper::SaveStringToFile(Line + TEXT("\n"), *LogPath, FFileHelper::EEncodingOptions::ForceUTF8WithoutBOM,
			&IFileManager::Get(), FILEWRITE_Append);
	}

	FString LogPath, Playthrough, Tester;
	TMap<FString, int32> Counts;
	double NextRow = 0;
	bool bAsking = false;
};
